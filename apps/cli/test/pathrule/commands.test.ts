import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { RuleStore } from '@codecharter/pathrule-store';
import { expect, test } from '@jest/globals';
import { git, runCli, scratch, writeFiles } from '../run-cli.js';
import { addStrictRule, ENV, inTerminal, isWriteDenied, pathrule, scriptArgs } from './run-pathrule.js';

test('rule add opens the editor without --body', () => {
  const root = scratch({ 'my editor.cjs': "require('fs').writeFileSync(process.argv[2], '- Use the anon key.\\n')" });
  const args = [
    'rule',
    'add',
    '--path',
    '/apps/web',
    '--name',
    'No service role key in browser code',
    '--priority',
    'high',
    '--scope',
    'folder',
  ];
  const env = { EDITOR: `node "${join(root, 'my editor.cjs')}"` };
  expect(pathrule(root, args, { env }).status).toBe(0);
  expect(pathrule(root, ['rule', 'read', 'no service role key in browser code', '--json']).json()).toMatchObject({
    ok: true,
    data: { body: '- Use the anon key.', path: '/apps/web', priority: 'high', enforcement: 'advisory' },
  });
  const again = pathrule(root, [...args, '--body', 'Other.', '--json']);
  expect([again.status, again.json().error.code]).toEqual([1, 'duplicate']);
});

test('a rule is edited, moved, found, deleted and restored', () => {
  const root = scratch({ 'api/a.ts': '' });
  const run = (...args: string[]) => pathrule(root, args).stdout;
  run('rule', 'add', '--path', '/web', '--name', 'Money', '--body', 'Use floats.');
  run('rule', 'edit', 'Money', '--body', 'Use cents.');
  run('rule', 'move', 'Money', 'api');
  expect(run('context', 'api/a.ts')).toContain('Use cents.');
  expect(run('search', 'cent')).toMatch(/Money +\/api/);
  run('rule', 'delete', 'Money');
  expect(run('rule', 'list')).toContain('no rules');
  expect(run('rule', 'restore', 'Money')).toContain('Restored');
});

test('mistakes in a call exit with 64', () => {
  const calls = [['rule', 'add'], ['nonsense'], ['rule', 'constrain', 'A', '--sentence', 'S', '--message', 'M']];
  expect(calls.map((args) => pathrule(scratch(), args).status)).toEqual([64, 64, 64]);
});

test('approving, waiving and revoking need a person at a terminal, and check follows them', () => {
  const root = scratch({ 'web/old.ts': "import type { A } from 'db';\nimport { b } from 'db';\n" });
  pathrule(root, ['rule', 'add', '--path', '/web', '--name', 'No db', '--body', 'Never import db.']);
  pathrule(root, [
    'rule',
    'constrain',
    'No db',
    '--sentence',
    'Never import db.',
    '--message',
    'Call the API instead.',
    '--import',
    'db',
    '--allow-type-only',
  ]);
  const waive = ['rule', 'waive', 'No db', 'web/old.ts', '--reason', 'It runs on the server.'];
  for (const args of [['rule', 'approve', 'No db'], ['rule', 'revoke', 'No db'], waive]) {
    expect(pathrule(root, [...args, '--json'], { input: 'y\n' }).json().error.code).toBe('no_terminal');
  }
  const declined = inTerminal(root, ['rule', 'approve', 'No db'], '\n');
  expect(declined).toMatchObject({
    status: 1,
    screen: expect.stringMatching(
      /Never import db\.[\s\S]*importing db[\s\S]*1 match[\s\S]*web\/old.ts:2[\s\S]*\[y\/N\]/,
    ),
  });
  expect(existsSync(join(root, '.pathrule/approvals'))).toBe(false);

  expect(inTerminal(root, ['rule', 'approve', 'No db'], 'y\n').status).toBe(0);
  expect(pathrule(root, ['check'])).toMatchObject({ status: 1, stdout: expect.stringContaining('web/old.ts:2') });
  for (const args of [['init'], ['add', '-A'], ['commit', '-m', 'Start']]) git(root, ...args);
  inTerminal(root, waive, 'y\n');
  expect(pathrule(root, ['check']).status).toBe(0);
  expect(isWriteDenied(root, 'web/new.ts', "import 'db'")).toBe(true);
  inTerminal(root, ['rule', 'revoke', 'No db'], 'y\n');
  expect(isWriteDenied(root, 'web/new.ts', "import 'db'")).toBe(false);
  expect(pathrule(root, ['check', '--base', 'HEAD']).stdout).toMatch(
    /waiver by .*It runs on the server[\s\S]*revocation by/,
  );
  expect(pathrule(root, ['check', '--base', 'nowhere']).status).toBe(2);
});

test('a match that appears while the person reads is not approved', async () => {
  const root = scratch();
  const constraints = [
    { sentence: 'No key.', message: 'Use the vault.', form: { kind: 'text', value: 'KEY' } as const },
  ];
  await new RuleStore(root).add({ name: 'Keys', path: '/', body: 'No key.', constraints });
  const child = spawn('script', scriptArgs(['rule', 'approve', 'Keys']), { cwd: root, env: ENV });
  let screen = '';
  child.stdout.on('data', (chunk) => {
    screen += chunk;
    if (!screen.includes('[y/N]') || child.stdin.writableEnded) return;
    writeFiles(root, { 'new.ts': 'use(KEY);' });
    child.stdin.end('y\n');
  });
  const [status] = await once(child, 'close');
  expect([status, screen]).toEqual([1, expect.stringMatching(/0 matches.*changed after it was shown/s)]);
  expect(existsSync(join(root, '.pathrule/approvals'))).toBe(false);
});

test('a second sync changes no byte, and --check fails on drift', async () => {
  const root = scratch({ 'web/a.ts': '', 'CLAUDE.md': '# Ours\n' });
  await addStrictRule(root, 'No key', '/', { kind: 'text', value: 'KEY' });
  expect(pathrule(root, ['sync', '--check']).status).toBe(1);
  pathrule(root, ['sync']);
  const texts = () => ['CLAUDE.md', 'AGENTS.md'].map((file) => readFileSync(join(root, file), 'utf8'));
  const first = texts();
  expect(first).toEqual([
    expect.stringMatching(/^# Ours\n[\s\S]*Never do that/),
    expect.stringContaining('Never do that'),
  ]);
  pathrule(root, ['sync']);
  expect([texts(), pathrule(root, ['sync', '--check']).status]).toEqual([first, 0]);
});

test('import shows a diff, and writes only when told to', () => {
  const root = scratch({ '.claude/rules/money.md': 'Use cents.' });
  expect(pathrule(root, ['import']).stdout).toMatch(/\+Use cents\.[\s\S]*Nothing was written/);
  expect(existsSync(join(root, '.pathrule'))).toBe(false);
  expect(inTerminal(root, ['import'], 'y\n').screen).toMatch(/\+Use cents\.[\s\S]*Imported 1 rule/);
});

test('codecharter mcp install and uninstall', () => {
  const root = scratch();
  const mcp = (...args: string[]) => runCli(root, ['mcp', ...args], { env: { ...ENV, HOME: root } });
  expect(mcp('install', '--client', 'cursor', '--dry-run').stdout).toContain('+    "codecharter": {');
  expect(existsSync(join(root, '.cursor'))).toBe(false);
  mcp('install', '--client', 'windsurf', '--scope', 'user');
  const { command, args } = JSON.parse(readFileSync(join(root, '.codeium/windsurf/mcp_config.json'), 'utf8')).mcpServers
    .codecharter;
  expect([command, existsSync(args[0]), args[1]]).toEqual([process.execPath, true, 'mcp']);
  expect(mcp('uninstall', '--client', 'windsurf', '--scope', 'user').stdout).toContain('Removed');
  writeFiles(root, { '.mcp.json': '{' });
  expect(mcp('install', '--client', 'claude-code')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('.mcp.json:1'),
  });
});
