import { type FileSource, type Problem, readText } from '@codecharter/files';
import { findNodeAtLocation, getNodeValue, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';

export type JsonObject = Readonly<Record<string, unknown>>;

export interface JsonFile {
  readonly value: JsonObject;
  lineOf(...path: string[]): number;
}

export const asObject = (value: unknown): JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value) ? (value as JsonObject) : {};

export const asString = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);

export const asStrings = (value: unknown): string[] | undefined =>
  Array.isArray(value) ? value.filter((item) => typeof item === 'string') : undefined;

/** Reads JSON with comments. Of a damaged file it gives what could be read, and reports the first fault. */
export async function readJson(files: FileSource, path: string, failures: Problem[]): Promise<JsonFile | undefined> {
  const text = await readText(files, path);
  if (text === undefined) return undefined;
  const lineAt = (offset: number): number => text.slice(0, offset).split(/\r\n?|\n/).length;
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [error] = errors;
  if (error || (root && root.type !== 'object')) {
    const cause = error
      ? printParseErrorCode(error.error)
          .replace(/\B[A-Z]/g, ' $&')
          .toLowerCase()
      : 'an object is expected';
    failures.push({
      code: 'invalid-json',
      file: path,
      line: lineAt(error?.offset ?? 0),
      message: `This is not valid JSON (${cause}), so imports may not resolve as they should.`,
      remedy: 'Correct the file.',
    });
  }
  return {
    value: asObject(root && getNodeValue(root)),
    lineOf: (...keys) => lineAt((root && findNodeAtLocation(root, keys))?.offset ?? 0),
  };
}
