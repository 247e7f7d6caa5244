import { balanceBraces } from './braces.js';
import { Layout } from './layout.js';
import type { TokenParser } from './parser.js';
import { Is, type SyntaxProblem, Tokens } from './tokens.js';

/**
 * Returns the tokens without the members and statements that have syntax errors, and reports those. Each is tried on
 * its own, inside the headers of the blocks around it, so an error cannot spread as it does in tree-sitter's recovery.
 */
export function withoutErrors(tokens: Tokens, text: string, parser: TokenParser, problems: SyntaxProblem[]): Tokens {
  return new Recovery(balanceBraces(tokens, text, problems), text, parser, problems).run();
}

/** Tokens from `first` up to `end`, or ones that are not in the source. */
type Stretch =
  { readonly first: number; readonly end: number } | { readonly invented: string; readonly offset: number };

/** What must stand before and after a member or statement for it to be a file. */
interface Surroundings {
  readonly before: readonly Stretch[];
  readonly after: readonly Stretch[];
  readonly depth: number;
  readonly isEnum: boolean;
}

const words = (list: string): ReadonlySet<string> => new Set(list.split(' '));
const CONTAINERS = words('namespace class struct interface record enum');
const MEMBER_STARTS = words('public private protected internal namespace');
const CONTINUATIONS = words('else catch finally');
const EXPRESSION_STARTS = words('= => return throw');
const MAX_DEPTH = 40;
/** How many tokens may be tried, per token of the file. It keeps the time linear on text that is no C# at all. */
const EFFORT = 40;
const MIN_EFFORT = 100_000;

class Recovery {
  private readonly layout: Layout;
  private effortLeft: number;

  constructor(
    private readonly tokens: Tokens,
    private readonly text: string,
    private readonly parser: TokenParser,
    private readonly problems: SyntaxProblem[],
  ) {
    this.layout = new Layout(tokens, text);
    this.effortLeft = MIN_EFFORT + tokens.count * EFFORT;
  }

  run(): Tokens {
    return this.join(this.sequence(0, this.tokens.count, { before: [], after: [], depth: 0, isEnum: false }));
  }

  /** What can be kept of a block's members or statements. */
  private sequence(first: number, end: number, around: Surroundings): Stretch[] {
    const kept: Stretch[] = [];
    for (let at = first; at < end; ) {
      let next = this.itemEnd(at, end, around.isEnum);
      let item: Stretch[] | undefined = [{ first: at, end: next }];
      if (!this.fits(item, around)) item = this.mendBlocks(at, next, around);
      if (item === undefined) {
        next = this.resumption(at, next, around);
        item = this.finish(at, next, around);
      }
      for (const stretch of item) kept.push(stretch);
      at = next;
    }
    return kept;
  }

  /** Where the member or statement ends, going by punctuation. */
  private itemEnd(first: number, limit: number, isEnum: boolean): number {
    const { tokens } = this;
    let isExpression = false;
    let needsWhile = tokens.text(first) === 'do';
    for (let at = first; at < limit; at = tokens.after(at)) {
      const text = tokens.text(at);
      if (isEnum && text === ',') return at + 1;
      if (at > first && MEMBER_STARTS.has(text) && this.layout.startsLine(at) && !this.precedesMember(at - 1))
        return at;
      isExpression ||= EXPRESSION_STARTS.has(text);
      if (text !== ';' && (text !== '{' || isExpression)) continue;
      const end = tokens.after(at);
      const next = tokens.text(end);
      if (needsWhile && next === 'while') needsWhile = false;
      else if (!CONTINUATIONS.has(next) && (text === ';' || !['=', ';', '.'].includes(next)))
        return Math.min(end, limit);
      isExpression = false;
    }
    return limit;
  }

  private precedesMember(token: number): boolean {
    return this.tokens.text(token) === ']' || this.tokens.is(token, Is.Keyword);
  }

  /** If the item is sound but for what its blocks hold: the item with the sound parts of those. */
  private mendBlocks(first: number, end: number, around: Surroundings): Stretch[] | undefined {
    const { tokens } = this;
    const frame: Stretch[] = [];
    const openers: number[] = [];
    let from = first;
    for (let at = first; at < end; at++) {
      if (tokens.text(at) !== '{') continue;
      frame.push({ first: from, end: at + 1 });
      openers.push(at);
      at = from = Math.max(at + 1, tokens.partner(at));
    }
    frame.push({ first: from, end });
    const [opener] = openers;
    if (opener === undefined || around.depth > MAX_DEPTH) return undefined;
    if (this.fits(frame, around)) return this.fill(frame, openers, around);

    const keyword = this.containerKeyword(first, opener);
    const body = openers.findLast((each) => tokens.partner(each) >= end - 2);
    if (keyword === undefined || body === undefined) return undefined;
    const bare = this.bareHeader(first, keyword);
    const closer = tokens.partner(body);
    const minimal: Stretch[] = [
      { first: body, end: body + 1 },
      { first: closer, end },
    ];
    if (!this.fits([bare, ...minimal], around)) return undefined;
    this.report(frame, first, body + 1, around, 'the rest of this header is skipped');
    return [bare, ...this.fill(minimal, [body], { ...around, before: [...around.before, bare] }, first)];
  }

  /** Puts the sound contents of each block after the part of the frame that opens it. */
  private fill(
    frame: readonly Stretch[],
    openers: readonly number[],
    around: Surroundings,
    header?: number,
  ): Stretch[] {
    const { tokens } = this;
    const first = header ?? (frame[0] as { first: number }).first;
    const filled = openers.flatMap((opener, index) => {
      const before = [...around.before, ...frame.slice(0, index + 1)];
      if (tokens.text(tokens.before(opener - 1)) === 'switch') before.push(this.invented('default :', opener));
      const after = [...frame.slice(index + 1), ...around.after];
      const isEnum = tokens.text(this.containerKeyword(first, opener) ?? -1) === 'enum';
      const contents = this.sequence(opener + 1, tokens.partner(opener), {
        before,
        after,
        depth: around.depth + 1,
        isEnum,
      });
      return [frame[index] as Stretch, ...this.labelled(contents, opener)];
    });
    return [...filled, frame.at(-1) as Stretch];
  }

  /** A switch whose first label went with a skipped statement needs another. */
  private labelled(contents: Stretch[], opener: number): Stretch[] {
    const [head] = contents;
    const isSwitch = this.tokens.text(this.tokens.before(opener - 1)) === 'switch';
    if (!isSwitch || head === undefined || !('first' in head)) return contents;
    const isLabelled = ['case', 'default'].includes(this.tokens.text(head.first));
    return isLabelled ? contents : [this.invented('default :', opener), ...contents];
  }

  private containerKeyword(first: number, end: number): number | undefined {
    const { tokens } = this;
    for (let at = first; at < end && tokens.text(at) !== 'where'; at = tokens.after(at)) {
      if (CONTAINERS.has(tokens.text(at)) && tokens.is(at + 1, Is.Name)) return at;
    }
    return undefined;
  }

  /** A type's or namespace's modifiers, keyword and name. */
  private bareHeader(itemStart: number, keyword: number): Stretch {
    const { tokens, layout } = this;
    let first = keyword;
    while (first > Math.max(itemStart, layout.lineStart(keyword)) && tokens.is(first - 1, Is.Keyword | Is.Contextual))
      first--;
    let end = keyword + 2;
    while (tokens.text(end) === '.' && tokens.is(end + 1, Is.Name)) end += 2;
    return { first, end };
  }

  /** A broken item may have run into the next, which starts a line that is indented no deeper. */
  private resumption(first: number, end: number, around: Surroundings): number {
    const { tokens, layout } = this;
    for (let at = tokens.after(first); at < end; at = tokens.after(at)) {
      const isCandidate = layout.startsLine(at) && layout.indent(at) <= layout.indent(first) && tokens.text(at) !== '{';
      if (isCandidate && !this.precedesMember(at - 1) && this.fits([{ first: at, end }], around)) return at;
    }
    return end;
  }

  /** Keeps an item that only lacks its semicolon, and reports any other as skipped. */
  private finish(first: number, end: number, around: Surroundings): Stretch[] {
    const completed = [{ first, end }, this.invented(';', end - 1)];
    if (this.tokens.text(end - 1) !== ';' && this.fits(completed, around)) {
      this.problems.push({ offset: this.tokens.end(end - 1), message: "Expected ';'" });
      return completed;
    }
    this.report([{ first, end }], first, end, around, 'this member or statement is skipped');
    return [];
  }

  private report(item: readonly Stretch[], first: number, end: number, around: Surroundings, outcome: string): void {
    const { tokens } = this;
    const found = this.effortLeft > 0 ? this.parser.errorOffset(this.inFile(item, around)) : undefined;
    const token = Math.min(Math.max(found === undefined ? first : tokens.at(found), first), end - 1);
    const [near = ''] =
      this.text.slice(tokens.start(token), tokens.end(token)).match(/[\p{L}\p{N}\p{P}\p{S} ]{1,30}/u) ?? [];
    this.problems.push({
      offset: tokens.start(token),
      message: `Syntax error near '${near || tokens.text(token)}'; ${outcome}`,
    });
  }

  private fits(item: readonly Stretch[], around: Surroundings): boolean {
    return this.effortLeft > 0 && this.parser.isValid(this.inFile(item, around));
  }

  private inFile(item: readonly Stretch[], { before, after }: Surroundings): Tokens {
    const file = this.join([...before, ...item, ...after]);
    this.effortLeft -= file.count;
    return file;
  }

  private invented(texts: string, after: number): Stretch {
    return { invented: texts, offset: this.tokens.end(after) };
  }

  private join(stretches: readonly Stretch[]): Tokens {
    const joined = new Tokens();
    for (const stretch of stretches) {
      if ('invented' in stretch) joined.invent(stretch.invented, stretch.offset);
      else joined.copy(this.tokens, stretch.first, stretch.end);
    }
    return joined;
  }
}
