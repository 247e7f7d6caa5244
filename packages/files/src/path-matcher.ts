import { createRequire } from 'node:module';
import type Picomatch from 'picomatch';
import { folderOf, normalizePath } from './paths.js';

/** Stands for the way out of the root: only a wildcard matches it. */
const OUTSIDE = '\u0001/';

function clean(path: string): string {
  return normalizePath(path).replace(/^\//, '').normalize('NFC');
}

/** Picomatch would read the folder name `Lib (old)` as a group. */
function escapePlainParentheses(glob: string): string {
  return glob.replace(/(?<![?*+@!])\(([^()|]*)\)/g, '[(]$1[)]');
}

/**
 * Tests paths against globs, ignoring letter case. `*` also matches dot files, a backslash separates folders,
 * and a glob that matches a folder matches all below it. A leading `!` is an ordinary character.
 */
export function pathMatcher(globs: readonly string[]): (path: string) => boolean {
  const patterns = globs.map((glob) => glob.trim()).flatMap((glob) => (glob === '' ? [] : clean(glob) || '**'));
  if (patterns.length === 0) return () => false;
  // Loaded here, since most commands that import this package match no glob.
  const picomatch: typeof Picomatch = createRequire(import.meta.url)('picomatch');
  const matches = picomatch(patterns.map(escapePlainParentheses), {
    dot: true,
    nocase: true,
    nonegate: true,
    windows: false,
  });
  return (path) => {
    for (let current = clean(path); current !== ''; current = folderOf(current)) {
      if (matches(current)) return true;
      // No wildcard matches `..`, but a glob for any folder is also meant for those above the root.
      if (current.startsWith('../') && matches(current.replace(/^(?:\.\.\/)+/, OUTSIDE))) return true;
    }
    return false;
  };
}

/** Tests for a match of `include`, if it has any glob, and none of `exclude`. Undefined if neither has any. */
export function pathFilter(
  include: readonly string[] = [],
  exclude: readonly string[] = [],
): ((path: string) => boolean) | undefined {
  if (include.length + exclude.length === 0) return undefined;
  const [isIncluded, isExcluded] = [pathMatcher(include), pathMatcher(exclude)];
  return (path) => (include.length === 0 || isIncluded(path)) && !isExcluded(path);
}
