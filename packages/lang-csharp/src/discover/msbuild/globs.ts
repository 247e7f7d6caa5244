import { escapeRegExp } from '@codecharter/files';
import { foldCase, type Tree } from '../tree.js';
import { unescapeValue } from './syntax.js';

export function hasWildcard(pattern: string): boolean {
  return /[*?]/.test(pattern);
}

/** An MSBuild file pattern, which knows only `*`, `?` and `**`, and ignores letter case. */
export class Glob {
  /** The part before the first segment with a wildcard, as written and unescaped. */
  readonly prefix: string;
  /** The absolute form of `prefix`. */
  readonly base: string;
  /** It ends in `**`, so it matches all of a folder or nothing directly in it. */
  readonly isWholeFolders: boolean;
  readonly #foldedBase: string;
  /** Undefined stands for `**`. */
  readonly #segments: readonly (RegExp | undefined)[];
  /** The commonest shape, `**` and a name, needs no walk through the segments. */
  readonly #isAnyDepth: boolean;

  /** `pattern` is escaped, has a wildcard, and is relative to `folder`. */
  constructor(pattern: string, folder: string, tree: Tree) {
    const slashed = pattern.replaceAll('\\', '/');
    const fixedLength = slashed.lastIndexOf('/', slashed.search(/[*?]/)) + 1;
    this.prefix = unescapeValue(slashed.slice(0, fixedLength));
    this.base = tree.resolve(folder, this.prefix);
    this.#foldedBase = `${foldCase(this.base)}/`;
    const segments = slashed.slice(fixedLength).split('/');
    if (segments.at(-1) === '**') segments.push('*');
    this.#segments = segments
      .filter((segment) => segment !== '' && segment !== '.')
      .filter((segment, at, all) => segment !== '**' || all[at - 1] !== '**')
      .map(compileSegment);
    this.isWholeFolders = this.#segments.length > 1 && this.#segments.at(-1) === ANY_NAME && !this.#segments.at(-2);
    this.#isAnyDepth = this.#segments.length === 2 && !this.#segments[0];
  }

  /** `path` is absolute, and has been through `foldCase`. */
  matches(path: string): boolean {
    const name = path.slice(path.lastIndexOf('/') + 1);
    if (!path.startsWith(this.#foldedBase) || !this.#segments.at(-1)?.test(name)) return false;
    return this.#isAnyDepth || this.#positionsAfter(path).includes(this.#segments.length);
  }

  /** Whether some file below the folder could match. */
  reachesInto(folder: string): boolean {
    return this.#isAnyDepth || this.#positionsAfter(folder).some((position) => position < this.#segments.length);
  }

  /** Whether every file below the folder matches. */
  covers(folder: string): boolean {
    return this.isWholeFolders && this.#positionsAfter(folder).includes(this.#segments.length - 2);
  }

  /** Where in the pattern one can be after reading `path`. No backtracking, so many `**` cost little. */
  #positionsAfter(path: string): number[] {
    if (!`${path}/`.startsWith(this.#foldedBase)) return [];
    const segments = this.#segments;
    const enter = (positions: number[], position: number): void => {
      if (positions.includes(position)) return;
      positions.push(position);
      if (position < segments.length && !segments[position]) enter(positions, position + 1);
    };
    let positions: number[] = [];
    enter(positions, 0);
    if (path.length < this.#foldedBase.length) return positions;
    for (const name of path.slice(this.#foldedBase.length).split('/')) {
      const next: number[] = [];
      for (const position of positions) {
        if (position === segments.length) continue;
        const segment = segments[position];
        if (!segment) enter(next, position);
        else if (segment.test(name)) enter(next, position + 1);
      }
      positions = next;
    }
    return positions;
  }
}

const ANY_NAME = /^/;
const NO_NAME = /(?!)/;
/** A file name's 255 characters, each of them escaped. */
const LONGEST_NAME = 3 * 255;

function compileSegment(segment: string): RegExp | undefined {
  if (segment === '**') return undefined;
  if (segment === '*' || segment === '*.*') return ANY_NAME;
  if (segment.replaceAll('*', '').length > LONGEST_NAME) return NO_NAME;
  const literal = (text: string): string => escapeRegExp(foldCase(unescapeValue(text)));
  const [first = '', ...others] = segment.split(/\*+/).map((part) => part.split('?').map(literal).join('.'));
  const last = others.pop();
  // A lookahead and its back-reference take the first occurrence for good, which keeps many stars linear.
  const middle = others.map((part, index) => `(?=(.*?${part}))(?:\\${index + 1})`).join('');
  return new RegExp(`^${first}${middle}${last === undefined ? '' : `.*${last}`}$`, 's');
}

/** The value of an `Exclude`, `Remove` or `Update` attribute. */
export class PathSet {
  readonly #paths = new Set<string>();
  readonly #globs: Glob[] = [];

  constructor(patterns: readonly string[], folder: string, tree: Tree) {
    for (const pattern of new Set(patterns)) {
      if (hasWildcard(pattern)) this.#globs.push(new Glob(pattern, folder, tree));
      else this.#paths.add(foldCase(tree.resolve(folder, unescapeValue(pattern))));
    }
  }

  has(path: string): boolean {
    if (this.#paths.size === 0 && this.#globs.length === 0) return false;
    const folded = foldCase(path);
    return this.#paths.has(folded) || this.#globs.some((glob) => glob.matches(folded));
  }

  covers(folder: string): boolean {
    const folded = foldCase(folder);
    return this.#globs.some((glob) => glob.covers(folded));
  }

  /** `has`, for a folded path whose folder the set does not cover. */
  hasUncovered(path: string): boolean {
    return this.#paths.has(path) || this.#globs.some((glob) => !glob.isWholeFolders && glob.matches(path));
  }
}

export interface GlobMatch {
  readonly path: string;
  /** The part of the path below the glob's base. */
  readonly tail: string;
}

/** The files that match, in a fixed order. Excluded and linked folders are not entered. */
export async function findMatches(glob: Glob, tree: Tree, excluded?: PathSet): Promise<GlobMatch[]> {
  const base = await tree.settle(() => tree.find(glob.base));
  if (base?.kind !== 'directory') return [];
  const walk = async (folder: string): Promise<GlobMatch[]> => {
    if (!glob.reachesInto(foldCase(folder)) || excluded?.covers(folder)) return [];
    const matches: GlobMatch[] = [];
    const below: Promise<GlobMatch[]>[] = [];
    for (const { name, kind, isLink } of await tree.list(folder)) {
      const path = `${folder}/${name}`;
      if (kind === 'directory') {
        if (!isLink) below.push(walk(tree.canonical(path)));
      } else {
        const folded = foldCase(path);
        if (!glob.matches(folded) || excluded?.hasUncovered(folded)) continue;
        matches.push({ path, tail: path.slice(base.path.length + 1) });
      }
    }
    return below.length > 0 ? matches.concat(...(await Promise.all(below))) : matches;
  };
  return walk(base.path);
}
