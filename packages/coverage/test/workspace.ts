import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { diskFiles } from '@codecharter/files';
import type { FileChange } from '@codecharter/git';
import { csharp } from '@codecharter/lang-csharp';
import { typescript } from '@codecharter/lang-typescript';
import { CodeModel } from '@codecharter/model';
import { Workspace } from '@codecharter/workspace';
import { afterAll } from '@jest/globals';
import { type GateRequest, gateCoverage } from '../src/index.js';

const loader = new Workspace({ languages: [csharp, typescript], cacheDirectory: false, workers: 0 });
const folders: string[] = [];
afterAll(async () => {
  await loader.close();
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

export type Files = Record<string, string | Uint8Array>;

export function write(root: string, files: Files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
}

export function scratch(files: Files) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'coverage é ')));
  folders.push(root);
  write(root, files);
  return root;
}

export async function modelOf(root: string) {
  return new CodeModel((await loader.load({ files: diskFiles(root), target: '' })).snapshot);
}

/** `reports` are relative to the root. */
export async function gate(root: string, request: Partial<GateRequest> = {}) {
  return gateCoverage({
    root,
    model: await modelOf(root),
    ...request,
    reports: request.reports?.map((path) => join(root, path)),
  });
}

export const change = (path: string, start = 1, end = start): FileChange => ({
  path,
  status: 'modified',
  addedLines: [{ start, end }],
  isBinary: false,
});

export const lcov = (path: string, hits: Record<number, number>, ...more: string[]) =>
  [`SF:${path}`, ...Object.entries(hits).map((entry) => `DA:${entry}`), ...more, 'end_of_record', ''].join('\n');
