import { Layout } from './layout.js';
import { type SyntaxProblem, Tokens, words } from './tokens.js';

interface OpenBrace {
  readonly token: number;
  readonly indent: number;
  /** Whether what it holds is written without further indentation, as some do in namespaces and switches. */
  readonly isFlush: boolean;
}

const FLUSH_OWNERS = words('namespace class struct interface record switch');
const STATEMENT_ENDS = words('{ } ;');

/** Adds and removes braces, where indentation suggests it, until they all match. */
export function balanceBraces(tokens: Tokens, text: string, problems: SyntaxProblem[]): Tokens {
  let missing = 0;
  let surplus = 0;
  for (let token = 0; token < tokens.count; token++) {
    if (tokens.partner(token) !== token) continue;
    if (tokens.text(token) === '{') missing++;
    else if (tokens.text(token) === '}') surplus++;
  }
  return missing + surplus === 0
    ? tokens
    : new BraceBalancer(tokens, new Layout(tokens, text), problems).run(missing, surplus);
}

class BraceBalancer {
  private readonly open: OpenBrace[] = [];
  private readonly insertedAfter = new Map<number, string>();
  private readonly removed = new Set<number>();

  constructor(
    private readonly tokens: Tokens,
    private readonly layout: Layout,
    private readonly problems: SyntaxProblem[],
  ) {}

  run(missing: number, surplus: number): Tokens {
    const { tokens, open } = this;
    let toClose = missing;
    let toMatch = surplus;
    for (let token = 0; token < tokens.count; token++) {
      for (; toClose > 0 && this.liesOutsideBlock(token); toClose--) this.closeAfter(token - 1);
      if (tokens.text(token) === '{') open.push(this.openBrace(token));
      else if (tokens.text(token) !== '}') continue;
      else if (open.length > 0 && (toMatch <= 0 || !this.liesInsideBlock(token))) open.pop();
      else {
        toMatch--;
        this.matchOrRemove(token);
      }
    }
    while (open.length > 0) this.closeAfter(tokens.count - 1);
    return this.edited();
  }

  private openBrace(token: number): OpenBrace {
    const { tokens, layout } = this;
    // In `F(a,⏎ b) {` the line that counts is the one with the opening parenthesis.
    const indent = layout.indent(layout.startsLine(token) ? token : tokens.partner(token - 1));
    let isFlush = false;
    if (layout.startsLine(token + 1) && layout.indent(token + 1) <= indent) {
      for (let at = token - 1; at >= 0 && !STATEMENT_ENDS.has(tokens.text(at)); at--) {
        isFlush ||= FLUSH_OWNERS.has(tokens.text(at));
      }
    }
    return { token, indent, isFlush };
  }

  /** Whether the token is indented as if the innermost block had ended. */
  private liesOutsideBlock(token: number): boolean {
    const block = this.open.at(-1);
    if (block === undefined || !this.layout.startsLine(token)) return false;
    const indent = this.layout.indent(token);
    return indent < block.indent || (indent === block.indent && !block.isFlush && this.tokens.text(token) !== '}');
  }

  /** Whether the innermost block goes on after this closing brace, by the look of it. */
  private liesInsideBlock(closer: number): boolean {
    const { layout } = this;
    const block = this.open.at(-1) as OpenBrace;
    if (layout.startsLine(closer)) return layout.indent(closer) > block.indent;
    if (layout.lineStart(closer) <= block.token || layout.indent(closer) <= block.indent) return false;
    let next = closer + 1;
    while (!layout.startsLine(next)) next++;
    return layout.indent(next) > block.indent || this.tokens.text(next) === '}';
  }

  private closeAfter(token: number): void {
    const block = this.open.pop() as OpenBrace;
    this.problems.push({ offset: this.tokens.start(block.token), message: "This '{' has no matching '}'" });
    const hasHeader = !STATEMENT_ENDS.has(this.tokens.text(block.token - 1));
    if (hasHeader) this.insert('}', token);
    else this.removed.add(block.token);
  }

  /** If a line above is indented like the brace and lacks its `{`, it gets one. */
  private matchOrRemove(closer: number): void {
    const { tokens, layout } = this;
    this.problems.push({ offset: tokens.start(closer), message: "This '}' has no matching '{'" });
    let header = layout.startsLine(closer) ? closer - 1 : -1;
    while (header >= 0 && layout.indent(header) > layout.indent(closer)) header = layout.lineStart(header) - 1;
    const isUnfinished = header >= 0 && !STATEMENT_ENDS.has(tokens.text(header));
    if (isUnfinished && layout.indent(header) === layout.indent(closer)) {
      this.insert('{', Math.max(header, this.endOfParentheses(header)));
    } else this.removed.add(closer);
  }

  /** A header's parameters may run on over deeper lines. */
  private endOfParentheses(lastOfLine: number): number {
    let end = lastOfLine;
    for (let at = this.layout.lineStart(lastOfLine); at <= lastOfLine; at++) {
      if (this.tokens.text(at) === '(') end = Math.max(end, this.tokens.partner(at));
    }
    return end;
  }

  private insert(brace: string, after: number): void {
    const earlier = this.insertedAfter.get(after);
    this.insertedAfter.set(after, earlier === undefined ? brace : `${earlier} ${brace}`);
  }

  private edited(): Tokens {
    const { tokens } = this;
    const edited = new Tokens();
    for (let token = 0; token < tokens.count; token++) {
      if (!this.removed.has(token)) edited.copy(tokens, token, token + 1);
      const braces = this.insertedAfter.get(token);
      if (braces !== undefined) edited.invent(braces, tokens.end(token));
    }
    return edited;
  }
}
