import {
  ANY,
  type Anchor,
  type CharacterSet,
  MAX_CODE_POINT,
  type ParsedPattern,
  type PatternNode,
  type Range,
  WORD,
} from './tree.js';

export type Dialect = 'javascript' | 're2';

const LAST_OF_BASIC_PLANE = 0xffff;
const LAST_CASED = 0x2dff;
const CASED_CATEGORIES = ['Lu', 'Ll', 'Lt'];

function printCode(code: number, dialect: Dialect): string {
  const character = String.fromCodePoint(code);
  return /\w/.test(character) ? character : `\\${dialect === 're2' ? 'x' : 'u'}{${code.toString(16)}}`;
}

function printFlatSet({ isNegated, ranges, categories }: CharacterSet, dialect: Dialect): string {
  const [only] = ranges;
  if (ranges.length + categories.length === 0) return printFlatSet({ ...ANY, isNegated: !isNegated }, dialect);
  if (only && only[0] === only[1] && ranges.length === 1 && categories.length === 0 && !isNegated) {
    return printCode(only[0], dialect);
  }
  const items = ranges.map(([first, last]) =>
    first === last ? printCode(first, dialect) : `${printCode(first, dialect)}-${printCode(last, dialect)}`,
  );
  return `[${isNegated ? '^' : ''}${items.join('')}${categories.map((name) => `\\p{${name}}`).join('')}]`;
}

function testFor(set: CharacterSet): (character: string) => boolean {
  const own = new RegExp(printFlatSet({ ...set, isNegated: false }, 'javascript'), 'u');
  const parts = (set.parts ?? []).map(testFor);
  const without = set.without && testFor(set.without);
  return (character) =>
    ((own.test(character) || parts.some((part) => part(character))) && !without?.(character)) !== set.isNegated;
}

/** Neither dialect nests classes, so a nested one is spelled out as ranges. */
function flatten(set: CharacterSet): CharacterSet {
  if (!set.parts?.length) return set;
  const holdsBothHalves = set.parts.some(
    ({ isNegated, ranges, categories }) =>
      isNegated &&
      ranges.every((range) => set.ranges.includes(range)) &&
      categories.every((name) => set.categories.includes(name)),
  );
  if (holdsBothHalves && !set.without) return { ...ANY, isNegated: set.isNegated };

  const test = testFor(set);
  const ranges: [number, number][] = [];
  for (let code = 0; code <= LAST_OF_BASIC_PLANE; code++) {
    if (!test(String.fromCharCode(code))) continue;
    const last = ranges.at(-1);
    if (last?.[1] === code - 1) last[1] = code;
    else ranges.push([code, code]);
  }
  // To .NET, every later character is a pair of surrogates.
  if (test('\ud800')) ranges.push([LAST_OF_BASIC_PLANE + 1, MAX_CODE_POINT]);
  return { isNegated: false, ranges, categories: [] };
}

function withBothCases(set: CharacterSet): CharacterSet {
  const added: Range[] = [];
  for (const [first, last] of set.ranges) {
    for (let code = first; code <= Math.min(last, LAST_CASED); code++) {
      const character = String.fromCharCode(code);
      for (const variant of [character.toLowerCase(), character.toUpperCase()]) {
        const other = variant.charCodeAt(0);
        if (variant.length === 1 && (other < first || other > last)) added.push([other, other]);
      }
    }
  }
  const isCased = set.categories.some((name) => CASED_CATEGORIES.includes(name));
  return {
    ...set,
    ranges: [...set.ranges, ...added],
    categories: isCased ? [...set.categories, ...CASED_CATEGORIES] : set.categories,
    parts: set.parts?.map(withBothCases),
    without: set.without && withBothCases(set.without),
  };
}

const WORD_CLASS = printFlatSet(WORD, 'javascript');
const JAVASCRIPT_ANCHORS: Readonly<Record<Anchor, string>> = {
  start: '^',
  end: '$',
  final: '(?=\\n?$)',
  'line-start': '(?<![^\\n])',
  'line-end': '(?![^\\n])',
  boundary: `(?:(?<=${WORD_CLASS})(?!${WORD_CLASS})|(?<!${WORD_CLASS})(?=${WORD_CLASS}))`,
  'non-boundary': `(?:(?<=${WORD_CLASS})(?=${WORD_CLASS})|(?<!${WORD_CLASS})(?!${WORD_CLASS}))`,
};
const RE2_ANCHORS: Readonly<Record<Anchor, string>> = {
  start: '\\A',
  end: '\\z',
  final: '\\z',
  'line-start': '(?m:^)',
  'line-end': '(?m:$)',
  boundary: '\\b',
  'non-boundary': '\\B',
};

export interface PrintedPattern {
  readonly source: string;
  readonly flags: string;
  /** In RE2, `\b` knows only ASCII letters. */
  readonly needsAscii: boolean;
  /** RE2 cannot look past a last line feed in the middle of a pattern. */
  readonly needsNoFinalLineFeed: boolean;
}

/** Prints a pattern for another engine. RE2 cannot take lookarounds, atomic groups or backreferences. */
export function printPattern({ root, groups, nodes }: ParsedPattern, dialect: Dialect): PrintedPattern {
  const references = nodes.filter((node) => node.kind === 'reference');
  let needsAscii = false;
  let needsNoFinalLineFeed = false;

  function printAnchor(anchor: Anchor, isLast: boolean): string {
    if (dialect === 'javascript') return JAVASCRIPT_ANCHORS[anchor];
    if (anchor === 'final' && isLast) return '\\n?\\z';
    needsNoFinalLineFeed ||= anchor === 'final';
    needsAscii ||= anchor.endsWith('boundary');
    return RE2_ANCHORS[anchor];
  }

  function print(node: PatternNode, isLast: boolean): string {
    switch (node.kind) {
      case 'set':
        return printFlatSet(flatten(node.ignoresCase ? withBothCases(node.set) : node.set), dialect);
      case 'anchor':
        return printAnchor(node.anchor, isLast);
      case 'sequence':
        return node.items.map((item, index) => print(item, isLast && index === node.items.length - 1)).join('');
      case 'choice':
        return `(?:${node.items.map((item) => print(item, isLast)).join('|')})`;
      case 'repeat': {
        const count = `{${node.min},${Number.isFinite(node.max) ? node.max : ''}}`;
        return `(?:${print(node.body, false)})${count}${node.isLazy ? '?' : ''}`;
      }
      case 'capture':
        return `(?${references.length > 0 ? `<g${node.id}>` : ':'}${print(node.body, isLast)})`;
      case 'atomic':
        return `(?=(?<a${node.id}>${print(node.body, false)}))\\k<a${node.id}>`;
      case 'look':
        return `(${node.look}${print(node.body, false)})`;
      case 'reference':
        return (groups.get(node.name) ?? []).map((id) => `\\k<g${id}>`).join('');
    }
  }

  const source = print(root, true);
  // Sets hold both cases already; only a backreference needs the flag.
  const flags = references.some((node) => node.ignoresCase) ? 'iu' : 'u';
  return { source, flags, needsAscii, needsNoFinalLineFeed };
}
