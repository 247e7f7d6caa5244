import { afterAll, beforeAll, expect, jest, test } from '@jest/globals';
import { Scheduler } from '../src/scheduler.js';

beforeAll(() => void jest.useFakeTimers());
afterAll(() => void jest.useRealTimers());

function setUp() {
  const rounds: { signal: AbortSignal; finish: () => void }[] = [];
  const scheduler = new Scheduler((signal) => new Promise((finish) => rounds.push({ signal, finish })), 100);
  return { rounds, scheduler };
}

test('edits start one round, once they pause', async () => {
  const { rounds, scheduler } = setUp();
  for (let edit = 0; edit < 5; edit++) {
    scheduler.supersede();
    await jest.advanceTimersByTimeAsync(90);
  }
  expect(rounds).toHaveLength(0);
  await jest.advanceTimersByTimeAsync(1000);
  expect(rounds).toHaveLength(1);
});

test.each([
  ['supersede', true],
  ['follow', false],
] as const)('after %s the running round is aborted: %s; the next one waits for it', async (change, isAborted) => {
  const { rounds, scheduler } = setUp();
  scheduler.supersede();
  await jest.advanceTimersByTimeAsync(100);
  scheduler[change]();
  await jest.advanceTimersByTimeAsync(1000);
  expect(rounds.map(({ signal }) => signal.aborted)).toEqual([isAborted]);
  rounds[0]?.finish();
  await jest.advanceTimersByTimeAsync(0);
  expect(rounds.map(({ signal }) => signal.aborted)).toEqual([isAborted, false]);
});
