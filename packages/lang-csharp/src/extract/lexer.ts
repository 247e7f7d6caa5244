import { Preprocessor } from './preprocessor.js';
import {
  CHARACTER,
  HOLE_END,
  HOLE_FORMAT,
  HOLE_START,
  INTERPOLATED_END,
  INTERPOLATED_START,
  INTERPOLATED_TEXT,
  Is,
  type Lexeme,
  PUNCTUATION,
  STRING,
  type SyntaxProblem,
  Tokens,
  UTF8_STRING,
  WORDS,
} from './tokens.js';

export interface LexedFile {
  readonly tokens: Tokens;
  /** The start and end of each comment in active code. */
  readonly comments: readonly number[];
  readonly problems: SyntaxProblem[];
}

/** Splits the text into tokens, leaving out directives, inactive regions and the second side of a merge conflict. */
export function tokenize(text: string, symbols: ReadonlySet<string>): LexedFile {
  return new Lexer(text, symbols).run();
}

const enum Char {
  Tab = 9,
  LineFeed = 10,
  Return = 13,
  Space = 32,
  Quote = 34,
  Hash = 35,
  Dollar = 36,
  Apostrophe = 39,
  Star = 42,
  Dot = 46,
  Slash = 47,
  At = 64,
  Backslash = 92,
  Underscore = 95,
  OpenBrace = 123,
  CloseBrace = 125,
  FirstNonAscii = 128,
}

/** An interpolated string that is being read. */
interface Template {
  readonly start: number;
  readonly isVerbatim: boolean;
  /** Three or more for a raw string. */
  readonly quotes: number;
  /** How many braces open a hole. */
  readonly braces: number;
  /** How many brackets are open within the current hole. */
  depth: number;
}

const REST_OF_LINE = /[^\r\n\u0085\u2028\u2029]*/y;
const NEXT_DIRECTIVE = /[\r\n\u0085\u2028\u2029][^\S\r\n\u2028\u2029]*#/g;
const CONFLICT_MARKER = /<{7}(?= |$)|\|{7}(?= |$)|={7}$|>{7}(?= |$)/my;
const CONFLICT_END = /^>{7}/gm;
const NUMBER = /(?:0[xX][\da-fA-F_]+|0[bB][01_]+|(?:\d[\d_]*)?(?:\.\d[\d_]*)?(?:[eE][+-]?\d[\d_]*)?)[uUlLfFdDmM]{0,2}/y;
const UNUSUAL_NAME =
  /@?(?:[\p{L}\p{Nl}_]|\\u\w{4}|\\U\w{8})(?:[\p{L}\p{Nl}\p{Nd}\p{Pc}\p{Mn}\p{Mc}\p{Cf}]|\\u\w{4}|\\U\w{8})*/uy;
const UNUSUAL_SPACE = /[\p{Zs}\v\f\uFEFF\cZ\u0085\u2028\u2029]/u;
const STRING_PREFIX = /(?:\$+@?|@\$?)?"/y;
const CHARACTER_LITERAL = /'(?:[^'\\\r\n]|\\.)*'/y;
const LONGEST_WORD = 10;
const LITERAL = Is.Literal | Is.Operand;

const isDigit = (char: number): boolean => char >= 48 && char <= 57;
const isLetter = (char: number): boolean => ((char | 32) >= 97 && (char | 32) <= 122) || char === Char.Underscore;
const isLineEnd = (char: number): boolean => char === Char.LineFeed || char === Char.Return;

/** By first character, longest first. */
const PUNCTUATION_BY_START: readonly Lexeme[][] = Array.from({ length: Char.FirstNonAscii }, (_, char) =>
  [...PUNCTUATION.values()]
    .filter(({ text }) => text.charCodeAt(0) === char)
    .sort((a, b) => b.text.length - a.text.length),
);

class Lexer {
  private readonly tokens = new Tokens();
  private readonly comments: number[] = [];
  private readonly problems: SyntaxProblem[] = [];
  private readonly templates: Template[] = [];
  private readonly preprocessor: Preprocessor;

  constructor(
    private readonly text: string,
    symbols: ReadonlySet<string>,
  ) {
    this.preprocessor = new Preprocessor(symbols, this.problems);
  }

  run(): LexedFile {
    const { text, tokens, comments, problems } = this;
    let at = 0;
    while (at < text.length) {
      const char = text.charCodeAt(at);
      if (char === Char.Space || isLineEnd(char) || char === Char.Tab) at++;
      else if (isLetter(char)) at = this.word(at);
      else at = this.other(at, char);
    }
    while (this.templates.length > 0) this.abandonTemplate(text.length);
    this.preprocessor.finish();
    return { tokens, comments, problems };
  }

  // Each of these reads what starts at the offset, and returns the offset after it.

  private word(start: number): number {
    const { text } = this;
    let end = start + 1;
    for (; end < text.length; end++) {
      const char = text.charCodeAt(end);
      if (isLetter(char) || isDigit(char)) continue;
      if (char >= Char.FirstNonAscii || char === Char.Backslash) return this.unusualName(start);
      break;
    }
    const word = text.slice(start, end);
    const known = word.length <= LONGEST_WORD && word.charCodeAt(0) >= Char.Underscore ? WORDS.get(word) : undefined;
    if (known === undefined) return this.token(word, Is.Name | Is.Operand, start, end);
    return this.token(known.text, known.flags, start, end);
  }

  private other(start: number, char: number): number {
    const { text } = this;
    const next = start + 1 < text.length ? text.charCodeAt(start + 1) : 0;
    if (char === Char.Slash && (next === Char.Slash || next === Char.Star)) return this.comment(start, next);
    if (isDigit(char) || (char === Char.Dot && isDigit(next))) {
      const end = this.match(NUMBER, start);
      return this.token(text.slice(start, end), LITERAL, start, end);
    }
    if (
      char === next &&
      (start === 0 || isLineEnd(text.charCodeAt(start - 1))) &&
      this.match(CONFLICT_MARKER, start) > start
    ) {
      return this.conflictMarker(start);
    }
    if (char >= Char.FirstNonAscii) return this.unusualName(start);
    for (const lexeme of PUNCTUATION_BY_START[char] as Lexeme[]) {
      const { length } = lexeme.text;
      if (length === 1 || (lexeme.text.charCodeAt(1) === next && text.startsWith(lexeme.text, start))) {
        return this.punctuation(lexeme, start);
      }
    }
    if (char === Char.Hash) return this.directives(start);
    if (char === Char.Apostrophe) return this.character(start);
    const prefixEnd = char === Char.Quote ? start + 1 : this.match(STRING_PREFIX, start);
    return prefixEnd > start ? this.string(start, prefixEnd - 1) : this.unusualName(start);
  }

  private punctuation({ text, flags }: Lexeme, start: number): number {
    const template = this.templates.length === 0 ? undefined : this.templates.at(-1);
    if (template !== undefined) {
      if (template.depth === 0 && (text === '}' || text === ':' || text === '::')) return this.holeEnd(template, start);
      if (flags & Is.Opener) template.depth++;
      else if (flags & Is.Closer && template.depth > 0) template.depth--;
      else if (text === ';' && template.depth === 0) this.abandonTemplate(start);
    }
    return this.token(text, flags, start, start + text.length);
  }

  private unusualName(start: number): number {
    const end = this.match(UNUSUAL_NAME, start);
    if (end > start) {
      const written = this.text.slice(start, end);
      const known = WORDS.get(written);
      if (known !== undefined) return this.token(known.text, known.flags, start, end);
      const value = written.replace(/^@|\p{Cf}|\\u(\w{4})|\\U(\w{8})/gu, (_, short?: string, long?: string) => {
        const code = Number.parseInt(short ?? long ?? '', 16);
        return code <= 0x10ffff && (code < 0xd800 || code > 0xdfff) ? String.fromCodePoint(code) : '';
      });
      return this.token(`@${value}`, Is.Name | Is.Operand, start, end);
    }
    const isSpace = UNUSUAL_SPACE.test(this.text.charAt(start));
    if (!isSpace && this.problems.at(-1)?.message !== 'Unexpected character')
      this.report(start, 'Unexpected character');
    // No later `$` of a run starts a string if the first does not.
    return start + Math.max(1, this.runLength(start, '$'.charCodeAt(0)));
  }

  private comment(start: number, second: number): number {
    let end = second === Char.Slash ? this.lineEnd(start) : this.text.indexOf('*/', start + 2) + 2;
    if (end < start + 2) {
      this.report(start, 'Comment is not closed');
      end = this.text.length;
    }
    this.comments.push(start, end);
    return end;
  }

  /** A directive and, if it switches code off, all up to the directive that switches it on again. */
  private directives(start: number): number {
    const { text } = this;
    let before = start - 1;
    while (before >= 0 && /[^\S\r\n\u2028\u2029]/.test(text.charAt(before))) before--;
    if (before >= 0 && this.lineEnd(before) !== before) {
      this.report(start, 'A directive must be the first thing on its line');
      return this.lineEnd(start);
    }
    for (let hash = start; ; ) {
      const end = this.lineEnd(hash);
      this.preprocessor.apply(text.slice(hash, end), hash);
      if (this.preprocessor.isActive) return end;
      hash = this.match(NEXT_DIRECTIVE, end) - 1;
      if (hash < end) return text.length;
    }
  }

  private conflictMarker(start: number): number {
    const marker = this.text.charAt(start);
    if (marker === '<' || this.problems.at(-1)?.message !== 'Merge conflict marker') {
      this.report(start, 'Merge conflict marker');
    }
    return this.lineEnd(marker === '=' || marker === '|' ? this.match(CONFLICT_END, start) : start);
  }

  private character(start: number): number {
    const end = this.match(CHARACTER_LITERAL, start);
    if (end > start) return this.token(CHARACTER, LITERAL, start, end);
    this.report(start, 'Character literal is not closed');
    return this.token(CHARACTER, LITERAL, start, start + 1);
  }

  private string(start: number, quote: number): number {
    const { text } = this;
    const isVerbatim = quote > start && (text.charCodeAt(start) === Char.At || text.charCodeAt(quote - 1) === Char.At);
    const run = isVerbatim ? 1 : this.runLength(quote, Char.Quote);
    const quotes = run >= 3 ? run : 1;
    const template: Template = { start, isVerbatim, quotes, braces: quote - start - Number(isVerbatim), depth: 0 };
    if (template.braces > 0) {
      this.templates.push(template);
      const contentStart = quotes > 1 ? this.afterBlankLineRest(quote + quotes) : quote + 1;
      this.token(INTERPOLATED_START, Is.Opener | Is.OperandStart, start, contentStart);
      return this.templateText(template, contentStart);
    }
    let end = this.contentEnd(template, quote + quotes);
    if (text.charCodeAt(end) !== Char.Quote) {
      this.report(start, 'String is not closed');
      return this.token(STRING, LITERAL, start, this.lineEnd(start));
    }
    end += quotes;
    const isUtf8 = (text.charCodeAt(end) | 32) === 0x75 && text.charAt(end + 1) === '8';
    return isUtf8 ? this.token(UTF8_STRING, LITERAL, start, end + 2) : this.token(STRING, LITERAL, start, end);
  }

  /** Finds the closing quotes or the next hole; failing that, the end of the line or of the file. */
  private contentEnd({ isVerbatim, quotes, braces }: Template, from: number): number {
    const { text } = this;
    const isPlain = !isVerbatim && quotes === 1;
    for (let at = from; at < text.length; at++) {
      const char = text.charCodeAt(at);
      if (char === Char.Quote) {
        if (isPlain) return at;
        const run = this.runLength(at, char);
        if (isVerbatim ? run % 2 === 1 : run >= quotes) return at + run - quotes;
        at += run - 1;
      } else if (char === Char.OpenBrace && braces > 0) {
        const run = this.runLength(at, char);
        if (quotes === 1 ? run % 2 === 1 : run >= braces) return at + run - braces;
        at += run - 1;
      } else if (isPlain && isLineEnd(char)) return at;
      else if (isPlain && char === Char.Backslash && !isLineEnd(text.charCodeAt(at + 1))) at++;
    }
    return text.length;
  }

  private templateText(template: Template, start: number): number {
    const end = this.contentEnd(template, start);
    const char = this.text.charCodeAt(end);
    const textEnd = char === Char.Quote && template.quotes > 1 ? this.beforeBlankLine(start, end) : end;
    if (textEnd > start) this.token(INTERPOLATED_TEXT, 0, start, textEnd);
    if (char === Char.OpenBrace) return this.token(HOLE_START, Is.Opener, end, end + template.braces);
    this.templates.pop();
    if (char !== Char.Quote) this.report(template.start, 'String is not closed');
    return this.token(
      INTERPOLATED_END,
      Is.Closer | Is.OperandEnd,
      textEnd,
      char === Char.Quote ? end + template.quotes : end,
    );
  }

  private holeEnd(template: Template, start: number): number {
    const { text } = this;
    let brace = start;
    while (brace < text.length && text.charCodeAt(brace) !== Char.CloseBrace && text.charCodeAt(brace) !== Char.Quote) {
      brace += text.charCodeAt(brace) === Char.Backslash && !template.isVerbatim && template.quotes === 1 ? 2 : 1;
    }
    brace = Math.min(brace, text.length);
    if (brace > start) this.token(HOLE_FORMAT, 0, start, brace);
    const length = Math.min(template.braces, this.runLength(brace, Char.CloseBrace));
    if (length < template.braces) this.report(start, "Expected '}'");
    return this.templateText(template, this.token(HOLE_END, Is.Closer, brace, brace + length));
  }

  private abandonTemplate(offset: number): void {
    this.report(this.templates.pop()?.start ?? offset, 'String is not closed');
    this.token(HOLE_END, Is.Closer, offset, offset);
    this.token(INTERPOLATED_END, Is.Closer | Is.OperandEnd, offset, offset);
  }

  /** A raw string's first and last line ends belong to its quotes. */
  private afterBlankLineRest(from: number): number {
    return this.match(/[ \t]*(?:\r\n?|\n)/y, from);
  }

  private beforeBlankLine(start: number, end: number): number {
    let at = end;
    while (at > start && ' \t'.includes(this.text.charAt(at - 1))) at--;
    if (!isLineEnd(this.text.charCodeAt(at - 1))) return end;
    return Math.max(start, at - (this.text.startsWith('\r\n', at - 2) ? 2 : 1));
  }

  private runLength(start: number, char: number): number {
    let end = start;
    while (this.text.charCodeAt(end) === char) end++;
    return end - start;
  }

  private lineEnd(from: number): number {
    return this.match(REST_OF_LINE, from);
  }

  /** The end of the pattern's match, or `from` if there is none. */
  private match(pattern: RegExp, from: number): number {
    pattern.lastIndex = from;
    return pattern.test(this.text) ? pattern.lastIndex : from;
  }

  private token(text: string, flags: number, start: number, end: number): number {
    this.tokens.push(text, flags, start, end);
    return end;
  }

  private report(offset: number, message: string): void {
    this.problems.push({ offset, message });
  }
}
