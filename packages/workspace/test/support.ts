import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { FileSource } from '@codecharter/files';
import { afterAll } from '@jest/globals';
import { type LoadResult, Workspace, type WorkspaceOptions } from '../src/index.js';
import { wordsLanguage } from './words-language.js';

const parent = mkdtempSync(join(tmpdir(), 'codecharter-workspace-'));
afterAll(() => rmSync(parent, { recursive: true, force: true }));

export function scratchFolder(files: Record<string, string> = {}): string {
  const root = mkdtempSync(join(parent, 'café '));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
  return root;
}

export function filesBelow(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
}

/** Enough files for workers to be used. */
export function manyFiles(): Record<string, string> {
  return Object.fromEntries(Array.from({ length: 260 }, (_, index) => [`f${index}.words`, `é${index} `.repeat(index)]));
}

export function createWorkspace(options: Partial<WorkspaceOptions> = {}): Workspace {
  return new Workspace({ languages: [wordsLanguage()], cacheDirectory: false, workers: 2, ...options });
}

/** A load as a new process would do it. */
export async function loadAnew(files: FileSource, options: Partial<WorkspaceOptions> = {}): Promise<LoadResult> {
  const workspace = createWorkspace(options);
  const result = await workspace.load({ files, target: '' });
  await workspace.close();
  return result;
}

export function sourcesOf({ snapshot }: LoadResult) {
  return snapshot.projects.flatMap((project) => project.files);
}

export function textsOf(result: LoadResult): Record<string, string> {
  return Object.fromEntries(sourcesOf(result).map(({ path, facts }) => [path, facts.text]));
}
