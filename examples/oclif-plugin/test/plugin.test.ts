import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, expect, test } from '@jest/globals';

const plugin = fileURLToPath(new URL('..', import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'acme-plugin-'));
afterAll(() => rmSync(folder, { recursive: true }));

const codecharter = (...args: string[]) =>
  spawnSync(process.execPath, [join(plugin, 'node_modules/@codecharter/cli/bin/codecharter.js'), ...args], {
    cwd: folder,
    env: { ...process.env, CODECHARTER_DATA_DIR: join(folder, '.data') },
    encoding: 'utf8',
  });

beforeAll(() => {
  writeFileSync(join(folder, 'good.ts'), 'export class OrderQueue {}\n');
  writeFileSync(join(folder, 'bad.ts'), 'export class OrderManager {}\n');
  expect(codecharter('plugins', 'link', plugin).stdout).toContain(
    '  Commands: hotspots\n  Formats: tap\n  Profiles: acme-plugin\n',
  );
});

const analyze = (file: string) =>
  codecharter('analyze', file, '--profile', 'acme-plugin', '--output', 'tap', '--fail-on', 'error');

test("good code passes the plugin's profile, in the plugin's format", () => {
  expect(analyze('good.ts')).toMatchObject({ status: 0, stdout: 'TAP version 14\n1..1\nok 1 - no-manager-types\n' });
});

test('bad code fails it', () => {
  expect(analyze('bad.ts')).toMatchObject({
    status: 1,
    stdout: 'TAP version 14\n1..1\nnot ok 1 - no-manager-types\n# bad.ts:1 OrderManager does not say what it does\n',
  });
});

test("the plugin's command passes and fails", () => {
  expect(codecharter('hotspots', '--max', '1')).toMatchObject({ status: 0, stdout: '1\tbad.ts\n' });
  expect(codecharter('hotspots', '--max', '0')).toMatchObject({ status: 1, stdout: '1\tbad.ts\n', stderr: '' });
});
