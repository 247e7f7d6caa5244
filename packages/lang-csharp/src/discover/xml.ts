import { checkText, LIMITS, UserError } from '@codecharter/files';
import { XmlElement as ParsedElement, parseXml, XmlError } from '@rgrove/parse-xml';

export interface XmlElement {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly children: readonly XmlElement[];
  /** Trimmed; empty if the element has children. */
  readonly text: string;
  readonly line: number;
}

/** Parses a document whose root element must be `rootName`. Entities that it declares are never expanded. */
export function readXml(source: string, file: string, rootName: string): XmlElement {
  const malformed = (cause: string, place: { line: number; column?: number }): UserError =>
    new UserError({ code: 'malformed-xml', message: cause, file, ...place, remedy: 'Correct the XML.' });

  checkText(file, source, 'project');
  const text = source.replace(/\r\n?/g, '\n');
  let line = 1;
  let nextBreak = text.indexOf('\n');
  const tooDeep = `The XML is nested deeper than the limit of ${LIMITS.nesting} levels.`;
  const convert = (element: ParsedElement, depth = 1): XmlElement => {
    for (; nextBreak >= 0 && nextBreak < element.start; nextBreak = text.indexOf('\n', nextBreak + 1)) line++;
    const ownLine = line;
    if (depth > LIMITS.nesting) throw malformed(tooDeep, { line });
    const children = element.children
      .filter((child) => child instanceof ParsedElement)
      .map((child) => convert(child, depth + 1));
    const { name, attributes } = element;
    return { name, attributes, children, text: children.length > 0 ? '' : element.text.trim(), line: ownLine };
  };

  let root: XmlElement | undefined;
  try {
    const parsed = parseXml(text, { includeOffsets: true }).root;
    root = parsed ? convert(parsed) : undefined;
  } catch (error) {
    if (error instanceof RangeError) throw malformed(tooDeep, { line: 1 });
    if (!(error instanceof XmlError)) throw error;
    const cause = error.message.replace(/ \(line \d+, column \d+\)[\s\S]*/, '');
    throw malformed(`The XML is not well formed: ${cause}.`, { line: error.line, column: error.column });
  }
  if (root?.name !== rootName) {
    throw malformed(`The root element is <${root?.name}>, not <${rootName}>.`, { line: root?.line ?? 1 });
  }
  return root;
}
