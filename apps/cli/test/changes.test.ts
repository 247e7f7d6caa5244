import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { git, runCli, scratch, writeFiles } from './run-cli.js';

// The comparisons themselves are tested in the engine. These cases are about the flags and the working folder.
function repository() {
  const root = scratch({
    'server/.codecharter/config.yml': 'version: 1\nrules: [rules]\n',
    'server/rules/no-vault.ccr': 'TypeDependencies.Where(d => d.Target.Name == "Vault")',
    'server/Api/Door.cs': 'class Vault { }\n',
    'server/Api/Old.cs': 'class Old { Vault vault; }\n',
  });
  git(root, 'init');
  git(root, 'add', '.');
  git(root, 'commit', '-m', 'base');
  writeFiles(root, { 'server/Api/Door.cs': 'class Vault { }\nclass Door { Vault vault; }\n' });
  return root;
}

const outcome = (cwd: string, args: string[], input?: string | Uint8Array) => {
  const run = runCli(cwd, ['analyze', ...args, '--fail-on', 'warn', '--output', 'json'], { input });
  return [run.status, run.json().violations.map(({ filePath, lineNumber }) => `${filePath}:${lineNumber}`)];
};

test('a check on changed code gives the same from a subfolder as from the root', () => {
  const root = repository();
  const expected = [1, ['Api/Door.cs:2']];
  expect(outcome(join(root, 'server'), ['--git-ref', 'HEAD'])).toEqual(expected);
  expect(outcome(root, ['server', '--new-since', 'HEAD'])).toEqual(expected);
  expect(outcome(join(root, 'server'), ['--diff', '-'], `${git(root, 'diff')}\n`)).toEqual(expected);
  expect(outcome(join(root, 'server'), ['--staged'])).toEqual([0, []]);
});

test('a diff that PowerShell saved as UTF-16 is read', () => {
  const root = repository();
  writeFiles(root, { 'change.diff': Buffer.from(`\ufeff${git(root, 'diff')}\n`.replaceAll('\n', '\r\n'), 'utf16le') });
  expect(outcome(root, ['server', '--diff', 'change.diff'])).toEqual([1, ['Api/Door.cs:2']]);
});

test.each([
  [['--git-ref', 'nowhere..HEAD'], /nowhere/],
  [['--new-since', 'nowhere'], /nowhere/],
  [['--diff', 'rules/no-vault.ccr'], /no-vault\.ccr/],
  [['--diff', 'missing.diff'], /no such diff file/],
  [['--baseline', 'Api/Old.cs'], /not valid JSON/],
  [['--staged', '--write-baseline', 'b.json'], /cannot be combined/],
])('%j is an error, not an empty pass', (args, message) => {
  expect(runCli(join(repository(), 'server'), ['analyze', ...args])).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});
