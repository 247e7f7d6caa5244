import type { Code, Nodes, RootContent } from 'mdast';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { isWellFormedId, looksLikeId } from './requirement.js';

/** A heading and what belongs to it. Offsets are into the file's text. */
export interface Part {
  readonly depth: number;
  readonly line: number;
  readonly start: number;
  readonly headingEnd: number;
  readonly heading: string;
  /** The headings above it. */
  readonly section: readonly string[];
  /** Set if the heading is a requirement's. */
  readonly id: string | undefined;
  readonly block: Block | undefined;
  /** Where the next heading of at most its depth starts. */
  end: number;
}

export interface Block {
  readonly start: number;
  readonly end: number;
  /** The line of the opening fence. */
  readonly line: number;
  readonly yaml: string;
  readonly isClosed: boolean;
}

export interface Outline {
  readonly parts: readonly Part[];
  /** The lines of `req` blocks that do not follow a requirement's heading. */
  readonly strayBlocks: readonly number[];
}

const markdown = unified().use(remarkParse).freeze();
const FRONT_MATTER = /^---[ \t]*\r?\n(?:.*\r?\n)*?---[ \t]*(?=\r?\n|$)/;

const isBlock = (node: Nodes | undefined): node is Code => node?.type === 'code' && node.lang?.toLowerCase() === 'req';
const isComment = (node: RootContent | undefined): boolean => node?.type === 'html' && node.value.startsWith('<!--');
const startOf = (node: Nodes): number => node.position?.start.offset ?? 0;
const endOf = (node: Nodes): number => node.position?.end.offset ?? 0;
const lineOf = (node: Nodes): number => node.position?.start.line ?? 1;

const plainText = (node: Nodes): string =>
  'value' in node ? node.value : 'children' in node ? node.children.map(plainText).join('') : '';

const blocksIn = (node: Nodes): Code[] =>
  isBlock(node) ? [node] : 'children' in node && node.type !== 'paragraph' ? node.children.flatMap(blocksIn) : [];

export function outlineOf(text: string): Outline {
  // Markdown would read the last line of front matter as a heading.
  const body = text.replace(FRONT_MATTER, (matter) => (/^#+ \S+:/m.test(matter) ? matter : matter.replace(/./g, ' ')));
  // Text copied from a web page has no-break spaces, and Markdown sees no heading before one.
  const { children } = markdown.parse(body.replace(/^( {0,3}#{1,6})[\u00a0\u202f]/gm, '$1 '));
  const parts: Part[] = [];
  const open: Part[] = [];
  const used = new Set<Code>();
  children.forEach((node, index) => {
    if (node.type !== 'heading') return;
    for (let last = open.at(-1); last && last.depth >= node.depth; last = open.at(-1)) {
      last.end = startOf(node);
      open.pop();
    }
    const heading = plainText(node).replace(/\s+/g, ' ').trim();
    const next = children[index + (isComment(children[index + 1]) ? 2 : 1)];
    const name = /^(\S+?) ?: \S/.exec(heading)?.[1];
    const id = name !== undefined && (isBlock(next) ? isWellFormedId(name) : looksLikeId(name)) ? name : undefined;
    const code = id !== undefined && isBlock(next) ? next : undefined;
    if (code) used.add(code);
    const part: Part = {
      depth: node.depth,
      line: lineOf(node),
      start: startOf(node),
      headingEnd: endOf(node),
      heading,
      section: open.map((above) => above.heading),
      id,
      block: code && blockOf(code, text),
      end: text.length,
    };
    parts.push(part);
    open.push(part);
  });
  const strayBlocks = children.flatMap(blocksIn).flatMap((code) => (used.has(code) ? [] : lineOf(code)));
  return { parts, strayBlocks };
}

function blockOf(code: Code, text: string): Block {
  const [start, end] = [startOf(code), endOf(code)];
  const spannedLines = (code.position?.end.line ?? 0) - lineOf(code);
  const valueLines = code.value === '' ? 0 : code.value.split(/\r\n?|\n/).length;
  const isClosed = spannedLines > valueLines && /[`~]{3}[ \t]*$/.test(text.slice(start, end));
  return { start, end, line: lineOf(code), yaml: code.value, isClosed };
}
