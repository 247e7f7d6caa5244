import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll } from '@jest/globals';
import type { ConfigWorkspace, RuleDescriptor } from '../src/index.js';

export const BASE = '.codecharter/config.yml';
export const LOCAL = '.codecharter/config.local.yml';

export const rules: RuleDescriptor[] = [
  { id: 'long-method', parameters: [{ name: 'maxLines', type: 'int', defaultValue: 60, min: 1, max: 500 }] },
  { id: 'god-class', parameters: [] },
  { id: 'magic-number', parameters: [] },
];

const scratch = mkdtempSync(join(tmpdir(), 'config é '));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

export function workspaceWith(files: Record<string, string | Uint8Array>): ConfigWorkspace {
  const root = mkdtempSync(join(scratch, 'w'));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
  return { root, rules, builtInProfiles: ['codecharter/recommended', 'codecharter/standard'] };
}

export function read({ root }: ConfigWorkspace, path = BASE): string {
  return readFileSync(join(root, path), 'utf8');
}
