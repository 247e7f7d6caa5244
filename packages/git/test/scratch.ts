import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll } from '@jest/globals';
import type { FileChange } from '../src/index.js';

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'codecharter-git-')));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

export type Environment = Record<string, string | undefined>;

export const withGit: Environment = { PATH: process.env.PATH, HOME: scratch, GIT_CONFIG_NOSYSTEM: '1' };
export const withoutGit: Environment = { ...withGit, PATH: '' };
export const backends: [string, Environment][] = [
  ['the git program', withGit],
  ['isomorphic-git', withoutGit],
];

export class Scratch {
  constructor(readonly root: string = mkdtempSync(join(scratch, 'a répo '))) {}

  static repository(...options: string[]): Scratch {
    const folder = new Scratch();
    folder.git('init', '--initial-branch=main', ...options);
    return folder;
  }

  path(path: string): string {
    return join(this.root, path);
  }

  git(...args: string[]): string {
    const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'protocol.file.allow=always'];
    return execFileSync('git', [...identity, ...args], {
      cwd: this.root,
      env: withGit,
      encoding: 'utf8',
      stdio: 'pipe',
    });
  }

  id(ref: string): string {
    return this.git('rev-parse', `${ref}^{commit}`).trim();
  }

  /** Undefined deletes a file. */
  write(files: Record<string, string | Uint8Array | undefined>): this {
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(this.path(path)), { recursive: true });
      if (content === undefined) rmSync(this.path(path), { force: true });
      else writeFileSync(this.path(path), content);
    }
    return this;
  }

  commit(files: Record<string, string | Uint8Array | undefined> = {}, message = 'Change'): this {
    this.write(files).git('add', '--all');
    this.git('commit', '--allow-empty', '-m', message);
    return this;
  }

  clone(...options: string[]): Scratch {
    const copy = new Scratch();
    copy.git('clone', ...options, options.includes('--shared') ? this.root : `file://${this.root}`, '.');
    return copy;
  }
}

export const numbered = (name: string, count = 10): string =>
  Array.from({ length: count }, (_, at) => `${name} line ${at + 1}\n`).join('');

/** One line per change, such as `renamed A.cs -> B.cs 2-3 7`. */
export function summary(changes: readonly FileChange[]): string[] {
  return changes.map(({ status, oldPath, path, addedLines, isBinary }) =>
    [
      status,
      ...(oldPath ? [oldPath, '->'] : []),
      path,
      ...addedLines.map(({ start, end }) => (start === end ? start : `${start}-${end}`)),
      ...(isBinary ? ['binary'] : []),
    ].join(' '),
  );
}
