import { expect, jest, test } from '@jest/globals';
import { Engine, exitCodeOf } from '../src/index.js';

const files = Object.fromEntries(
  Array.from({ length: 6 }, (_, index) => [
    `C${index}.cs`,
    index === 5 ? '// codecharter:disable all-types\nclass C5 { }' : `class C${index} { }`,
  ]),
);
const request = { files, rules: { 'all-types': 'from t in Types select t' } };

test.each([
  ['discover', 0, 0],
  ['rules', 3, 3],
])('a run stopped in %s keeps its findings and its work, and is no pass', async (phase, after, found) => {
  const engine = new Engine({ cacheDirectory: false, workers: 0 });
  // Time races, so that the run reports its progress at every file.
  let now = 0;
  const clock = jest.spyOn(performance, 'now').mockImplementation(() => (now += 100));
  const controller = new AbortController();
  const partial = await engine.analyze({
    ...request,
    stop: controller.signal,
    onProgress: (progress) => progress.phase === phase && progress.done >= after && controller.abort(),
  });
  clock.mockRestore();
  expect(partial.findings).toHaveLength(found);
  expect(partial.inconclusive).toMatchObject([{ reason: 'stopped' }]);
  expect(partial.notices).toEqual([]);
  expect(exitCodeOf(partial)).toBe(2);

  const whole = await engine.analyze(request);
  expect(whole).toMatchObject({ inconclusive: [], summary: { suppressed: 1 }, work: { filesEvaluated: 6 - found } });
  expect(whole.findings).toHaveLength(5);
  await engine.close();
});
