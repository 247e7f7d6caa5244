import { getOrAdd } from '@codecharter/files';

// Inactive code has no tree, so around `#if` every token counts, and where it stands.

/** Directives that change nothing in what is compiled. */
export const LAYOUT_DIRECTIVE = /^[ \t]*#[ \t]*(?:region|endregion|pragma)\b.*/gm;
const CONDITIONAL = /^[ \t]*#[ \t]*(if|elif|else|endif)\b.*/gm;
const RAW_TOKEN =
  /\/\/.*|\/\*[\s\S]*?\*\/|("{3,})[\s\S]*?\1|@\$?"(?:[^"]|"")*"|(["'])(?:\\.|(?!\2)[^\\\r\n])*\2|[\p{L}\p{N}_]+|\+\+|--|\S/gu;

export const hasConditional = (text: string): boolean => text.includes('#') && text.search(CONDITIONAL) >= 0;

/** Every token but comments. */
export const rawTokens = (text: string): string[] =>
  (text.replace(/\r\n?/g, '\n').replace(LAYOUT_DIRECTIVE, '').match(RAW_TOKEN) ?? []).filter(
    (token) => !/^\/[/*]/.test(token),
  );

interface Directive {
  readonly start: number;
  readonly end: number;
}

/** The `#if` groups of one file. */
export class Conditionals {
  /** Each from its `#if` to its `#endif`. */
  private readonly groups: Directive[][] = [];
  private readonly surroundings = new Map<Directive, string>();

  constructor(private readonly code: string) {
    const open: Directive[][] = [];
    for (const { 0: line, 1: word, index } of code.matchAll(CONDITIONAL)) {
      if (word === 'if') open.push([]);
      open.at(-1)?.push({ start: index, end: index + line.length });
      if (word === 'endif') this.groups.push(...open.splice(-1));
    }
  }

  /** The conditions under which the code at an offset is compiled, and what is compiled in its place otherwise. */
  around(offset: number): string[] {
    return this.groups.flatMap((group) => {
      const index = group.findLastIndex(({ end }) => end <= offset);
      const [first, before, after, last] = [group[0], group[index], group[index + 1], group.at(-1)];
      if (!first || !before || !after || !last) return [];
      return getOrAdd(this.surroundings, before, () =>
        rawTokens(`${this.code.slice(first.start, before.end)}\n...\n${this.code.slice(after.start, last.end)}`).join(
          ' ',
        ),
      );
    });
  }
}
