import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll } from '@jest/globals';

const parent = realpathSync(mkdtempSync(join(tmpdir(), 'codecharter-files-')));
afterAll(() => rmSync(parent, { recursive: true, force: true }));

export function scratchFolder(files: Record<string, string | Uint8Array> = {}): string {
  const root = mkdtempSync(join(parent, 'café '));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
  return root;
}
