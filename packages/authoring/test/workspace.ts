import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { loadRuleSet, readCatalogue } from '@codecharter/analysis';
import { loadConfig } from '@codecharter/config';
import { diskFiles, type FileSource, memoryFiles } from '@codecharter/files';
import { afterAll } from '@jest/globals';

export const QUERY = 'from t in Types where t.IsStatic select t';

export function rule(name: string, severity = 'warn', category = 'Design', tags = 'design'): string {
  return `@name "${name}"\n@severity ${severity}\n@category "${category}"\n@tags "${tags}"\n@description "${name}."\n@recommendation "Mend it."\n${QUERY}\n`;
}

export const catalogueFiles = memoryFiles({
  'profiles.json': JSON.stringify({
    version: '1.2.0',
    profiles: {
      recommended: { description: '', rules: ['async-void', 'empty-catch'] },
      strict: { description: '', includes: ['recommended'], rules: ['async-naming', 'clock'] },
    },
  }),
  'catalogue/async-void.ccr': rule('Async method returns void', 'error', 'Async', 'async, reliability'),
  'catalogue/async-naming.ccr': rule('Async method lacks its suffix', 'info', 'Naming', 'async, naming'),
  'catalogue/empty-catch.ccr': rule('Swallowed exception', 'warn', 'Exceptions', 'reliability'),
  'catalogue/empty-catch.spec.md':
    '## hits\n### a\n```cs\nstatic class A {}\n```\n### b\n```cs\nstatic class B {}\n```\n## misses\n### c\n```cs\nclass C {}\n```\n',
  'catalogue/clock.ccr': `@message "{t.Name} is flaky"\n${rule('Reads DateTime directly', 'warn', 'Testability', 'time')}`,
});
export const catalogue = await readCatalogue(catalogueFiles);

const folders: string[] = [];
afterAll(() => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

export function scratch(files: Record<string, string | Uint8Array>): string {
  const folder = mkdtempSync(join(tmpdir(), 'codecharter-'));
  folders.push(folder);
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

export const configFile = (text: string) => ({ '.codecharter/config.yml': `version: 1\n${text}\n` });

export async function open(source: string | FileSource) {
  const files = typeof source === 'string' ? diskFiles(source) : source;
  const config = await loadConfig(files);
  return { files, config, ruleSet: await loadRuleSet({ files, config, catalogue }) };
}
