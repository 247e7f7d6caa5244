import type { Tokens } from './tokens.js';

const TAB_WIDTH = 4;

/** How the tokens are spread over lines, which is the best clue to what broken code was meant to be. */
export class Layout {
  private readonly firsts: number[] = [];
  private readonly indents: number[] = [];

  constructor(tokens: Tokens, text: string) {
    let first = 0;
    let indent = 0;
    for (let token = 0; token < tokens.count; token++) {
      const gap = text.slice(token === 0 ? 0 : tokens.end(token - 1), tokens.start(token));
      const lineStart = Math.max(gap.lastIndexOf('\n'), gap.lastIndexOf('\r')) + 1;
      if (token === 0 || lineStart > 0) {
        first = token;
        indent = 0;
        for (const char of gap.slice(lineStart)) indent += char === '\t' ? TAB_WIDTH : 1;
      }
      this.firsts.push(first);
      this.indents.push(indent);
    }
  }

  /** The first token of this one's line. */
  lineStart(token: number): number {
    return this.firsts[token] ?? token;
  }

  startsLine(token: number): boolean {
    return this.lineStart(token) === token;
  }

  /** The indentation of the token's line. */
  indent(token: number): number {
    return this.indents[token] ?? 0;
  }
}
