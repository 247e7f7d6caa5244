import {
  ANY,
  type Anchor,
  type CharacterSet,
  complement,
  type Look,
  type ParsedPattern,
  PatternError,
  type PatternNode,
  type Range,
  setOf,
  WORD,
} from './tree.js';

const MAX_LENGTH = 10_000;
const MAX_NESTING = 50;
const CATEGORY = /^(?:L[ultmo]?|M[nce]?|N[dlo]?|P[cdseifo]?|S[mcko]?|Z[slp]?|C[cfson]?)$/;
const QUANTIFIER = /[*+?]|\{(\d+)(,(\d*))?\}/y;

const CLASSES: ReadonlyMap<string, CharacterSet> = new Map([
  ['w', WORD],
  ['d', { ...setOf(), categories: ['Nd'] }],
  ['s', { ...setOf([9, 13], [0x85, 0x85]), categories: ['Z'] }],
]);
const ANCHORS: ReadonlyMap<string, Anchor> = new Map([
  ['A', 'start'],
  ['G', 'start'],
  ['z', 'end'],
  ['Z', 'final'],
  ['b', 'boundary'],
  ['B', 'non-boundary'],
]);
const CONTROLS: ReadonlyMap<string, number> = new Map(
  Object.entries({ a: 7, b: 8, t: 9, n: 10, v: 11, f: 12, r: 13, e: 27 }),
);

/** Reads .NET's regular expression syntax. */
class PatternParser {
  private position = 0;
  private depth = 0;
  /** The letters of the inline options that are on. */
  private options = '';
  private readonly captureNames: (string | undefined)[] = [];
  private readonly nodes: PatternNode[] = [];

  constructor(private readonly source: string) {}

  parse(): ParsedPattern {
    const root = this.choice();
    if (this.position < this.source.length) throw this.error("there is a ')' too many");
    const groups = this.numberGroups();
    for (const node of this.nodes) {
      if (node.kind === 'reference' && !groups.has(node.name))
        throw new PatternError(`there is no group '${node.name}'.`);
    }
    return { root, groups, nodes: this.nodes };
  }

  /** .NET numbers the unnamed groups first. */
  private numberGroups(): Map<string, number[]> {
    const unnamed: number[][] = [];
    const named = new Map<string, number[]>();
    this.captureNames.forEach((name, id) => {
      if (name === undefined) unnamed.push([id]);
      else named.set(name, [...(named.get(name) ?? []), id]);
    });
    const numbered = [...unnamed, ...named.values()].map((ids, index) => [String(index + 1), ids] as const);
    return new Map([...numbered, ...named]);
  }

  private error(cause: string): PatternError {
    return new PatternError(
      `${cause} (at character ${Math.min(this.position + 1, this.source.length)} of the pattern).`,
    );
  }

  private add(node: PatternNode): PatternNode {
    this.nodes.push(node);
    return node;
  }

  private take(text: string): boolean {
    const found = this.source.startsWith(text, this.position);
    if (found) this.position += text.length;
    return found;
  }

  private match(sticky: RegExp): RegExpExecArray | null {
    sticky.lastIndex = this.position;
    const found = sticky.exec(this.source);
    if (found) this.position += found[0].length;
    return found;
  }

  private codePoint(): number {
    const code = this.source.codePointAt(this.position) ?? 0;
    this.position += code > 0xffff ? 2 : 1;
    return code;
  }

  private nested<Result>(read: () => Result): Result {
    if (++this.depth > MAX_NESTING) throw this.error(`groups are nested more than ${MAX_NESTING} deep`);
    const result = read();
    this.depth--;
    return result;
  }

  private choice(): PatternNode {
    const items = [this.sequence()];
    while (this.take('|')) items.push(this.sequence());
    return items.length === 1 && items[0] ? items[0] : this.add({ kind: 'choice', items });
  }

  private skipComments(): void {
    const ignored = this.options.includes('x') ? /\s+|#.*|\(\?#[^)]*\)/y : /\(\?#[^)]*\)/y;
    while (this.match(ignored));
  }

  private sequence(): PatternNode {
    const items: PatternNode[] = [];
    for (;;) {
      this.skipComments();
      const next = this.source[this.position];
      if (next === undefined || next === '|' || next === ')') return this.add({ kind: 'sequence', items });
      const options = this.match(/\(\?([imnsx+-]+)\)/iy);
      if (options) this.applyOptions(options[1] ?? '');
      else items.push(this.quantified(this.atom()));
    }
  }

  private applyOptions(letters: string): void {
    let turnsOn = true;
    for (const letter of letters.toLowerCase()) {
      if (letter === '-' || letter === '+') turnsOn = letter === '+';
      else this.options = this.options.replace(letter, '') + (turnsOn ? letter : '');
    }
  }

  private quantified(body: PatternNode): PatternNode {
    this.skipComments();
    const found = this.match(QUANTIFIER);
    if (!found) return body;
    const [text, from, comma, to] = found;
    const min = from === undefined ? Number(text === '+') : Number(from);
    const max = text === '?' ? 1 : to ? Number(to) : from === undefined || comma ? Number.POSITIVE_INFINITY : min;
    if (min > max || min > 2 ** 31) throw this.error(`${text} is not a valid count`);
    return this.add({ kind: 'repeat', body, min, max, isLazy: this.take('?') });
  }

  private setNode(set: CharacterSet): PatternNode {
    return this.add({ kind: 'set', set, ignoresCase: this.options.includes('i') });
  }

  private atom(): PatternNode {
    const isMultiline = this.options.includes('m');
    if (this.take('(')) return this.nested(() => this.group());
    if (this.take('[')) return this.setNode(this.characterClass());
    if (this.take('.')) return this.setNode(this.options.includes('s') ? ANY : complement(setOf([10, 10])));
    if (this.take('^')) return this.add({ kind: 'anchor', anchor: isMultiline ? 'line-start' : 'start' });
    if (this.take('$')) return this.add({ kind: 'anchor', anchor: isMultiline ? 'line-end' : 'final' });
    if (this.take('\\')) return this.escape();
    const quantifier = this.match(QUANTIFIER);
    if (quantifier) {
      this.position = quantifier.index;
      throw this.error(`'${quantifier[0]}' has nothing to repeat`);
    }
    const code = this.codePoint();
    return this.setNode(setOf([code, code]));
  }

  private group(): PatternNode {
    const outerOptions = this.options;
    const wrap = this.groupOpening();
    const body = this.choice();
    if (!this.take(')')) throw this.error("a ')' is missing");
    this.options = outerOptions;
    return wrap ? this.add(wrap(body)) : body;
  }

  private groupOpening(): ((body: PatternNode) => PatternNode) | undefined {
    const look = this.match(/\?<?[=!]/y);
    if (look) return (body) => ({ kind: 'look', body, look: look[0] as Look });
    if (this.take('?>')) return (body) => ({ kind: 'atomic', body, id: this.nodes.length });
    const scoped = this.match(/\?([imnsx+-]*):/iy);
    if (scoped) {
      this.applyOptions(scoped[1] ?? '');
      return undefined;
    }
    const named = this.match(/\?(?:<([\p{L}\p{N}_]+)>|'([\p{L}\p{N}_]+)')/uy);
    if (!named && this.source[this.position] === '?') {
      throw this.error('this kind of group is unknown or, like conditionals and balancing groups, not supported');
    }
    if (!named && this.options.includes('n')) return undefined;
    const id = this.captureNames.push(named?.[1] ?? named?.[2]) - 1;
    return (body) => ({ kind: 'capture', body, id });
  }

  private escape(): PatternNode {
    const anchor = ANCHORS.get(this.source.charAt(this.position));
    if (anchor) {
      this.position++;
      return this.add({ kind: 'anchor', anchor });
    }
    const reference = this.match(/([1-9]\d*)|k<([^>]+)>|k'([^']+)'/y);
    if (reference) {
      const name = reference[1] ?? reference[2] ?? reference[3] ?? '';
      return this.add({ kind: 'reference', name, ignoresCase: this.options.includes('i') });
    }
    const escaped = this.escapedCharacters();
    return this.setNode(typeof escaped === 'number' ? setOf([escaped, escaped]) : escaped);
  }

  private escapedCharacters(): CharacterSet | number {
    const letter = this.source.charAt(this.position);
    if (letter === '') throw this.error('the pattern ends in a backslash');
    const shorthand = CLASSES.get(letter.toLowerCase());
    if (shorthand) {
      this.position++;
      return CLASSES.has(letter) ? shorthand : complement(shorthand);
    }
    const category = this.match(/[pP]\{([^}]*)\}/y)?.[1];
    if (category !== undefined) {
      if (!CATEGORY.test(category))
        throw this.error(`'${category}' is not a Unicode general category such as Lu or Nd`);
      return { isNegated: letter === 'P', ranges: [], categories: [category] };
    }
    const pair = this.match(/u([dD][89abAB][\da-fA-F]{2})\\u([dD][c-fC-F][\da-fA-F]{2})/y);
    if (pair) return String.fromCharCode(...pair.slice(1).map((hex) => Number.parseInt(hex, 16))).codePointAt(0) ?? 0;
    const hex = this.match(/x[\da-fA-F]{2}|u[\da-fA-F]{4}/y);
    if (hex) return Number.parseInt(hex[0].slice(1), 16);
    const octal = this.match(/[0-7]{1,3}/y);
    if (octal) return Number.parseInt(octal[0], 8) & 0xff;
    const control = this.match(/c[a-zA-Z]/y);
    if (control) return control[0].charCodeAt(1) & 0x1f;
    if (/\w/.test(letter) && !CONTROLS.has(letter)) throw this.error(`'\\${letter}' is not an escape`);
    const code = this.codePoint();
    return CONTROLS.get(letter) ?? code;
  }

  private classItem(): CharacterSet | number {
    if (this.position >= this.source.length) throw this.error("a ']' is missing");
    return this.take('\\') ? this.escapedCharacters() : this.codePoint();
  }

  private characterClass(): CharacterSet {
    const isNegated = this.take('^');
    const ranges: Range[] = [];
    const categories: string[] = [];
    const parts: CharacterSet[] = [];
    for (let isFirst = true; isFirst || !this.take(']'); isFirst = false) {
      if (!isFirst && this.take('-[')) {
        const without = this.nested(() => this.characterClass());
        if (!this.take(']')) throw this.error('a subtraction must come last in its class');
        return { ...setOf(), parts: [{ isNegated, ranges, categories, parts }], without };
      }
      const first = this.classItem();
      if (typeof first === 'number') {
        const last = this.match(/-(?![[\]])/y) ? this.classItem() : first;
        if (typeof last !== 'number' || last < first) throw this.error('this is not a range from low to high');
        ranges.push([first, last]);
      } else if (first.isNegated) parts.push(first);
      else {
        ranges.push(...first.ranges);
        categories.push(...first.categories);
      }
    }
    return { isNegated, ranges, categories, parts };
  }
}

export function parsePattern(source: string): ParsedPattern {
  if (source.length > MAX_LENGTH) throw new PatternError(`it is longer than ${MAX_LENGTH} characters.`);
  return new PatternParser(source).parse();
}
