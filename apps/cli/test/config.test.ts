import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { runCli, scratch } from './run-cli.js';

const CONFIG = '# Ours.\r\nversion: 1\r\nrules: [lint] # house rules\r\n';

function workspace() {
  const root = scratch({
    '.codecharter/config.yml': CONFIG,
    'lint/long.ccr': '@param max int = 40 range 1..100\nTypes.Where(t => t.Name.Length > max)',
    'tools/A.cs': 'class Tool { }',
  });
  return {
    root,
    config: (...args: string[]) => runCli(root, ['config', ...args]),
    text: () => readFileSync(join(root, '.codecharter/config.yml'), 'utf8'),
  };
}

test('a value that is set is used, explained, and unset without a trace', () => {
  const { root, config, text } = workspace();
  expect(config('get', 'params.long.max').stdout).toBe('40\n');
  expect(config('set', 'params.long.max', '2', '--scope', 'tools/**').status).toBe(0);
  expect(runCli(root, ['analyze', '--fail-on', 'warn']).status).toBe(1);
  expect(config('explain', 'tools/A.cs', '--json').json().rules).toMatchObject([
    { id: 'long', parameters: { max: 2 } },
  ]);
  config('unset', 'params.long.max', '--scope', 'tools/**');
  expect(text()).toBe(CONFIG);
});

test('a dry run prints a diff, and a rejected change exits with 10; neither writes', () => {
  const { config, text } = workspace();
  expect(config('add', 'ignore', 'long', '--in-namespace', 'Old', '--dry-run').stdout).toMatch(/^\+.*long.*Old/ms);
  expect(config('set', 'params.long.max', '500')).toMatchObject({ status: 10, stderr: expect.stringContaining('100') });
  expect(config('set', 'overrides.lnog.severity', 'error')).toMatchObject({
    status: 10,
    stderr: expect.stringContaining('long'),
  });
  expect(text()).toBe(CONFIG);
});

test('a local setting is listed with its file, and promoted', () => {
  const { config, text } = workspace();
  config('add', 'exclude', 'tools/**', '--local');
  expect(config('list', 'exclude').stdout).toMatch(/tools\/\*\* +\.codecharter\/config\.local\.yml:\d/);
  config('promote', '--all');
  expect(text()).toContain('tools/**');
  config('remove', 'exclude', 'tools/**');
  expect(text()).toBe(CONFIG);
});

test('validate names a profile that does not exist, and schema describes the keys', () => {
  const { config } = workspace();
  expect(config('validate').status).toBe(0);
  expect(config('schema').json().properties).toHaveProperty('scopes');
  const broken = runCli(scratch({ '.codecharter/config.yml': 'version: 1\nprofiles: [codecharter/strikt]\n' }), [
    'config',
    'validate',
  ]);
  expect(broken).toMatchObject({ status: 2, stderr: expect.stringContaining('codecharter/strict') });
});
