import { balanceBraces } from './braces.js';
import { Layout } from './layout.js';
import type { TokenParser } from './parser.js';
import { Is, type SyntaxProblem, Tokens, words } from './tokens.js';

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
  /** Whether commas separate the items, as in an enum or an initialiser. */
  readonly isList: boolean;
}

const CONTAINERS = words('namespace class struct interface enum');
const TYPE_MODIFIERS = words(
  'public private protected internal file static abstract sealed readonly ref unsafe partial',
);
const MEMBER_STARTS = words('public private protected internal namespace');
const CONTINUATIONS = words('else catch finally');
const EXPRESSION_STARTS = words('= => return throw');
const MAX_DEPTH = 40;
const MAX_RESUMPTIONS = 5;
/** How many tokens may be tried, per token of the file. It keeps the time linear on text that is no C# at all. */
const EFFORT = 40;
const MIN_EFFORT = 500_000;
/** What a try costs besides its tokens. */
const EFFORT_PER_TRY = 200;
/** Later errors are placed at the start of their member or statement. */
const MAX_LOCATED = 50;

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
    return this.join(this.sequence(0, this.tokens.count, { before: [], after: [], depth: 0, isList: false }));
  }

  /** What can be kept of a block's members or statements. */
  private sequence(first: number, end: number, around: Surroundings): Stretch[] {
    const kept: Stretch[] = [];
    for (let at = first; at < end; ) {
      let next = this.itemEnd(at, end, around.isList);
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
  private itemEnd(first: number, limit: number, isList: boolean): number {
    const { tokens } = this;
    let isExpression = false;
    let needsWhile = tokens.text(first) === 'do';
    for (let at = first; at < limit; at = tokens.after(at)) {
      const text = tokens.text(at);
      if (isList && text === ',') return at + 1;
      if (at > first && MEMBER_STARTS.has(text) && this.layout.startsLine(at) && !this.precedesMember(at - 1))
        return at;
      isExpression ||= EXPRESSION_STARTS.has(text);
      if (isList || (text !== ';' && (text !== '{' || isExpression))) continue;
      const end = tokens.after(at);
      const next = tokens.text(end);
      if (needsWhile && next === 'while') needsWhile = false;
      else if (!CONTINUATIONS.has(next) && (text === ';' || !['=', ';'].includes(next))) return Math.min(end, limit);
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
      from = Math.max(at + 1, tokens.partner(at));
      at = from;
    }
    frame.push({ first: from, end });
    const body = openers.at(-1);
    if (body === undefined || around.depth > MAX_DEPTH) return undefined;
    const keyword = this.containerKeyword(first, body);
    if (this.fits(frame, around)) {
      const blocks = openers.map((opener, index) => [
        frame[index] as Stretch,
        ...this.block(opener, keyword, frame.slice(0, index + 1), frame.slice(index + 1), around),
      ]);
      return [...blocks.flat(), { first: from, end }];
    }

    if (keyword === undefined) return undefined;
    const header = [...this.bareHeader(first, keyword), { first: body, end: body + 1 }];
    const closer = [{ first: from, end: from + 1 }];
    if (!this.fits([...header, ...closer], around)) return undefined;
    this.report(frame, first, end, around, 'the rest of this header is skipped');
    return [...header, ...this.block(body, keyword, header, closer, around), ...closer];
  }

  /** What can be kept between a pair of braces. `keyword` is that of the type or namespace that they belong to. */
  private block(
    opener: number,
    keyword: number | undefined,
    head: readonly Stretch[],
    tail: readonly Stretch[],
    outer: Surroundings,
  ): Stretch[] {
    const { tokens } = this;
    const bare: Surroundings = {
      before: [...outer.before, ...head],
      after: [...tail, ...outer.after],
      depth: outer.depth + 1,
      isList: keyword === undefined ? this.holdsList(opener) : tokens.text(keyword) === 'enum',
    };
    const whole = [{ first: opener + 1, end: tokens.partner(opener) }];
    if (this.fits(whole, bare)) return whole;
    // The statements of a switch are only valid after a label.
    const label = tokens.text(tokens.before(opener - 1)) === 'switch' ? [this.invented('default :', opener)] : [];
    const contents = this.sequence(opener + 1, tokens.partner(opener), { ...bare, before: [...bare.before, ...label] });
    return [contents, [...label, ...contents]].find((candidate) => this.fits(candidate, bare)) ?? [];
  }

  private holdsList(opener: number): boolean {
    const { tokens } = this;
    let hasComma = false;
    for (let at = opener + 1; at < tokens.partner(opener); at = tokens.after(at)) {
      if (tokens.text(at) === ';') return false;
      hasComma ||= tokens.text(at) === ',';
    }
    return hasComma;
  }

  private containerKeyword(first: number, end: number): number | undefined {
    const { tokens } = this;
    for (let at = first; at < end && tokens.text(at) !== 'where'; at = tokens.after(at)) {
      const text = tokens.text(at);
      if (CONTAINERS.has(text) || (text === 'record' && tokens.is(at + 1, Is.Name | Is.Keyword))) return at;
    }
    return undefined;
  }

  /** A type's or namespace's modifiers, keywords and name. */
  private bareHeader(itemStart: number, keyword: number): Stretch[] {
    const { tokens } = this;
    let first = keyword;
    while (first > itemStart && TYPE_MODIFIERS.has(tokens.text(first - 1))) first--;
    const keywordsEnd =
      keyword + (tokens.text(keyword) === 'record' && CONTAINERS.has(tokens.text(keyword + 1)) ? 2 : 1);
    const name = tokens.is(keywordsEnd, Is.Name) ? keywordsEnd : keywordsEnd + 1;
    let end = name + 1;
    while (tokens.text(end) === '.' && tokens.is(end + 1, Is.Name)) end += 2;
    return [
      { first, end: keywordsEnd },
      { first: name, end: Math.min(end, tokens.count) },
    ];
  }

  /** A broken item may have run into the next, which starts a line that is indented no deeper. */
  private resumption(first: number, end: number, around: Surroundings): number {
    const { tokens, layout } = this;
    let tries = 0;
    for (let at = tokens.after(first); at < end && tries < MAX_RESUMPTIONS; at = tokens.after(at)) {
      const isCandidate = layout.startsLine(at) && layout.indent(at) <= layout.indent(first) && tokens.text(at) !== '{';
      if (!isCandidate || this.precedesMember(at - 1)) continue;
      if (this.fits([{ first: at, end }], around)) return at;
      tries++;
    }
    return end;
  }

  /** Keeps an item that only lacks its semicolon, and reports any other as skipped. */
  private finish(first: number, end: number, around: Surroundings): Stretch[] {
    const completed = [{ first, end }, this.invented(';', end - 1)];
    if (!around.isList && this.tokens.text(end - 1) !== ';' && this.fits(completed, around)) {
      this.problems.push({ offset: this.tokens.end(end - 1), message: "Expected ';'" });
      return completed;
    }
    this.report([{ first, end }], first, end, around, 'this member or statement is skipped');
    return [];
  }

  private report(item: readonly Stretch[], first: number, end: number, around: Surroundings, outcome: string): void {
    const { tokens } = this;
    const found =
      this.effortLeft > 0 && this.problems.length < MAX_LOCATED
        ? this.parser.errorOffset(this.inFile(item, around))
        : undefined;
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
    this.effortLeft -= file.count + EFFORT_PER_TRY;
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
