import { readFileSync } from 'node:fs';

export interface Case {
  readonly source: string;
  readonly isFile: boolean;
  readonly tree: string;
}

/** The cases of `roslyn-trees.txt`, by heading. */
export const CASES: readonly [string, Case[]][] = readFileSync(new URL('roslyn-trees.txt', import.meta.url), 'utf8')
  .split(/^## /m)
  .slice(1)
  .map((section) => [
    section.split(/\r?\n/, 1).join(),
    Array.from(section.matchAll(/^([>@]) (.*)\r?\n(.*)/gm), ([, marker, source = '', tree = '']) => ({
      source,
      isFile: marker === '@',
      tree,
    })),
  ]);
