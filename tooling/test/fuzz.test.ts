import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@jest/globals';

test('no parser crashes or hangs on damaged input, and each both accepts and refuses some', () => {
  const main = fileURLToPath(new URL('../fuzz/main.js', import.meta.url));
  const { status, stdout, stderr } = spawnSync(process.execPath, [main, '--seed', '1', '--cases', '300'], {
    encoding: 'utf8',
  });
  expect(status === 0 ? '' : stdout + stderr).toBe('');
  const accepted = [...stdout.matchAll(/ 300 cases, (\d+) accepted, 0 failed/g)].map(([, count]) => Number(count));
  expect(accepted).toHaveLength(12);
  expect(accepted.filter((count) => count === 0 || count === 300)).toEqual([]);
});
