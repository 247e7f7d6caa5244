import { setImmediate } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { Turns } from '../src/turns.js';

test('work waits its turn, unless it is aborted, and a failure frees its place', async () => {
  const turns = new Turns(1);
  const started: string[] = [];
  const ends = new Map<string, () => void>();
  const impatient = new AbortController();
  for (const name of ['first', 'second', 'impatient', 'last']) {
    const work = (): Promise<void> => {
      started.push(name);
      return new Promise((_, reject) => ends.set(name, reject));
    };
    turns.take(work, name === 'impatient' ? [impatient.signal] : []).catch(() => {});
  }
  const after = async (step: (() => void) | undefined): Promise<string> => {
    step?.();
    await setImmediate();
    return started.join(' ');
  };
  expect(await after(undefined)).toBe('first');
  expect(await after(() => impatient.abort())).toBe('first impatient');
  expect(await after(ends.get('impatient'))).toBe('first impatient');
  expect(await after(ends.get('first'))).toBe('first impatient second');
  expect(await after(ends.get('second'))).toBe('first impatient second last');
});
