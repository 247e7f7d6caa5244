import { LIMITS } from '@codecharter/files';
import { SaxesParser } from 'saxes';
import { MERGE_CONFLICT, ReportError } from './text-stream.js';

export type Attributes = Readonly<Record<string, string | undefined>>;

/** Element names come in lower case. */
export interface XmlHandler {
  /** `parents` are the names of the open elements, outermost first. `fail` reports a fault at this place. */
  open(
    name: string,
    attributes: Attributes,
    parents: readonly string[],
    fail: (message: string, remedy?: string) => never,
  ): void;
  close(name: string, text: string): void;
  /** The elements whose text `close` is given. */
  readonly textOf: ReadonlySet<string>;
}

/** Reads XML without building a tree. The parser has no means to load a DTD, and declared entities are refused. */
export async function readXml(
  pieces: AsyncIterable<string> | Iterable<string>,
  file: string,
  handler: XmlHandler,
): Promise<void> {
  const parser = new SaxesParser();
  const parents: string[] = [];
  let text = '';
  let isAtEnd = false;
  const fail = (message: string, remedy?: string): never => {
    throw new ReportError(file, parser.line, message, remedy);
  };
  const addText = (more: string): void => {
    if (handler.textOf.has(parents.at(-1) ?? '')) text += more;
  };
  let piece = '';
  parser.on('error', ({ message }) => {
    if (isAtEnd) fail('The report is cut off: it ends before its XML does.');
    if (/^<{7}/m.test(piece)) fail(MERGE_CONFLICT);
    fail(`The report is not valid XML: ${message.replace(/^\d+:\d+: |\.$/g, '')}.`);
  });
  parser.on('doctype', (doctype) => {
    if (doctype.includes('<!ENTITY'))
      fail('The report declares XML entities, which are never read.', 'Use the report as the coverage tool wrote it.');
  });
  parser.on('opentag', ({ name, attributes }) => {
    if (parents.length === LIMITS.nesting)
      fail(`The report is nested deeper than the limit of ${LIMITS.nesting} levels.`);
    handler.open(name.toLowerCase(), attributes, parents, fail);
    parents.push(name.toLowerCase());
    text = '';
  });
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('closetag', ({ name }) => {
    parents.pop();
    handler.close(name.toLowerCase(), text);
  });
  for await (piece of pieces) parser.write(piece);
  isAtEnd = true;
  parser.close();
}
