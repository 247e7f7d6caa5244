import { createRequire } from 'node:module';
import type Picomatch from 'picomatch';
import { folderOf, normalizePath } from './paths.js';

function clean(path: string): string {
  return normalizePath(path).replace(/^\//, '').normalize('NFC');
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
  const matches = picomatch(patterns, { dot: true, nocase: true, nonegate: true, windows: false });
  return (path) => {
    for (let current = clean(path); current !== ''; current = folderOf(current)) {
      if (matches(current)) return true;
    }
    return false;
  };
}
