import { UserError } from '@codecharter/files';
import { type Document, isMap, isScalar, parseDocument } from 'yaml';
import { RuleError } from './errors.js';

export const toLf = (text: string): string => text.replace(/\r\n?/g, '\n');

/** Top-level keys come in lower case, so that an edit finds `Name:` and does not add a second one. */
export function parseYaml(source: string): Document {
  const document = parseDocument(source, { logLevel: 'silent', uniqueKeys: (a, b) => foldKey(a) === foldKey(b) });
  for (const { key } of isMap(document.contents) ? document.contents.items : [])
    if (isScalar(key) && typeof key.value === 'string') key.value = key.value.toLowerCase();
  return document;
}

const foldKey = (key: unknown): unknown => (isScalar(key) ? String(key.value).toLowerCase() : key);

/** Parses YAML that begins on `firstLine` of `file`, and gives whatever `read` refuses a place in that file. */
export function readYaml<T>(file: string, source: string, firstLine: number, read: (document: Document) => T): T {
  const document = parseYaml(source);
  const [error] = document.errors;
  const code = 'pathrule-file-invalid';
  const remedy = 'A value that begins with *, @ or a bracket, or holds ": ", needs quotes.';
  if (error) {
    const message = `${error.message.replace(/ at line [\s\S]*/, '')}.`;
    throw new UserError({ code, file, line: firstLine + (error.linePos?.[0].line ?? 1) - 1, message, remedy });
  }
  try {
    return read(document);
  } catch (failure) {
    // An unquoted glob such as *.ts is an alias to YAML, and fails only when it is resolved.
    if (failure instanceof ReferenceError)
      throw new UserError({ code, file, line: firstLine, message: `${failure.message}.`, remedy });
    if (!(failure instanceof RuleError)) throw failure;
    const index = source.split('\n').findIndex((line) =>
      line
        .replace(/^[\s-]+/, '')
        .toLowerCase()
        .startsWith(`${failure.detail.field}:`.toLowerCase()),
    );
    throw new UserError({ code, file, line: firstLine + Math.max(index, 0), message: failure.message });
  }
}

export const printYaml = (document: Document): string =>
  document.toString({ lineWidth: 0, flowCollectionPadding: false });
