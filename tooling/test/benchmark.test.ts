import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { findCheckouts } from '../benchmarks/suite/checkouts.js';
import { lineOf } from '../benchmarks/suite/table.js';

const ROW = { text: 'Export', against: 'peer', symbol: 'R', faster: 4, memory: 1 };
const peer = { seconds: 20, megabytes: 500 };

test.each([
  [
    'medians',
    [4, 9, 2].map((seconds) => ({ peer, own: { seconds, megabytes: 400 } })),
    '4 | R / 5, 0.8 × memory',
    'yes',
  ],
  ['too slow', [{ peer, own: { seconds: 8, megabytes: 400 } }], '8 | R / 2.5, 0.8 × memory', 'no'],
  ['too large', [{ peer, own: { seconds: 4, megabytes: 600 } }], '4 | R / 5, 1.2 × memory', 'no'],
  ['no peer', [{ own: { seconds: 4, megabytes: 400 } }], '4 | ', ''],
  ['no result', [{ peer }], 'failed', 'no'],
])('a row with %s', (_, rounds, figures, met) => {
  const line: string = lineOf('own', ROW, rounds);
  expect(line).toContain(`| Export | ${figures} |`);
  expect(line.split('|').at(-2)?.trim()).toBe(met);
});

test('one hook that did not decide, in any round, misses the target', () => {
  const rounds = [0, 1, 0].map((undecided) => ({ hooks: { seconds: 9, limitSeconds: 20, undecided } }));
  expect(lineOf('hooks', { text: 'Five' }, rounds)).toBe('| Five | 9 | 1 undecided | All decide within 20 s |  | no |');
});

test('a checkout is known by its name or its content', () => {
  const folder = mkdtempSync(join(tmpdir(), 'checkouts-'));
  try {
    for (const name of ['Jellyfin', 'server', 'other']) mkdirSync(join(folder, name));
    writeFileSync(join(folder, 'server/LICENSE_BITWARDEN.txt'), '');
    expect(findCheckouts(folder)).toEqual({ jellyfin: join(folder, 'Jellyfin'), bitwarden: join(folder, 'server') });
  } finally {
    rmSync(folder, { recursive: true });
  }
});
