import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { runCli, scratch, writeFiles } from './run-cli.js';

const manifest = (oclif: object, name = 'acme') => JSON.stringify({ name, version: '1.0.0', type: 'module', oclif });
const withFormats = (code: string) => ({
  'package.json': manifest({ hooks: { report_formats: './formats.js' } }),
  'formats.js': code,
});
const withCommand = (name: string, body: string) => ({
  'package.json': manifest({ commands: './commands' }),
  [`commands/${name}.js`]: `export default class { static args = {}; static run() { ${body} } }`,
});

function machine(files: Record<string, string>) {
  const [plugin, data] = [scratch(files), scratch()];
  const code = scratch({
    'a.ts': 'export class A {}',
    'rules/none.ccr': 'from t in Types where t.Name == "B" select t',
  });
  const run = (...args: string[]) => runCli(code, args, { env: { CODECHARTER_DATA_DIR: data } });
  return { plugin, data, run, analyze: (...args: string[]) => run('analyze', '--rules', 'rules', ...args) };
}

test.each([
  ['no package', {}, 'There is no package.json in'],
  ['no plugin', { 'package.json': '{"name":"acme"}' }, 'neither an "oclif" nor a "codecharter" key'],
  ['no build', { 'package.json': manifest({ commands: './dist' }) }, 'It may need to be built'],
  ['a syntax error', withCommand('x', '{'), 'cannot be loaded: Unexpected'],
  ['a hook that is no function', withFormats('export const x = 1'), 'no default export that is a function'],
  ['a hook that throws', withFormats('export default () => { throw new Error("Boom") }'), 'report_formats hook: Boom.'],
  ['a format without a name', withFormats('export default () => [{}]'), 'a list of { name, render }'],
  [
    'a built-in format',
    withFormats('export default () => [{ name: "json", render() {} }]'),
    'the format "json" already',
  ],
  ['a built-in command', withCommand('analyze', ''), 'the command "analyze" already'],
])('a folder with %s is not linked', (_, files, message) => {
  const { plugin, data, run } = machine(files);
  expect(run('plugins', 'link', plugin)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  expect(() => readFileSync(join(data, 'package.json'))).toThrow('ENOENT');
});

test('a plugin that breaks later stops every run, until it is unlinked', () => {
  const { plugin, run, analyze } = machine(withFormats('export default () => []'));
  expect(run('plugins', 'link', plugin).status).toBe(0);
  rmSync(join(plugin, 'formats.js'));
  expect(analyze()).toMatchObject({ status: 2, stderr: expect.stringContaining('`codecharter plugins unlink acme`') });
  const listed = run('plugins', 'list', '--format', 'json');
  expect([listed.status, listed.json().plugins[0].error]).toEqual([2, expect.stringContaining('formats.js')]);
  expect(run('plugins', 'unlink', 'acme').stdout).toBe('Unlinked acme\n');
  expect(analyze().status).toBe(0);
});

test('a format or a command that fails is named, and is no pass', () => {
  const { plugin, run, analyze } = machine({
    ...withCommand('crash', 'throw new Error("Boom")'),
    ...withFormats('export default () => [{ name: "late", async render() { throw new Error("Boom") } }]'),
    'package.json': manifest({ commands: './commands', hooks: { report_formats: './formats.js' } }),
  });
  run('plugins', 'link', plugin);
  expect(run('crash')).toMatchObject({ status: 2, stderr: 'Error: The plugin acme failed in "crash": Boom.\n' });
  expect(analyze('--output', 'late')).toMatchObject({
    status: 2,
    stderr: 'Error: The plugin acme failed in its format "late": render must return a string.\n',
  });
});

test('a list of plugins from a newer version is refused and left alone', () => {
  const { plugin, data, run } = machine(withFormats('export default () => []'));
  const newer = '{ "oclif": { "schema": 2 } }';
  writeFiles(data, { 'package.json': newer });
  expect(run('plugins', 'link', plugin)).toMatchObject({ status: 2, stderr: expect.stringContaining('version 2') });
  expect(readFileSync(join(data, 'package.json'), 'utf8')).toBe(newer);
});
