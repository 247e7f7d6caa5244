import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { openRepository, parseUnifiedDiff } from '../src/index.js';
import { backends, Scratch, summary, withGit } from './scratch.js';

const LOOKALIKES = ['', '-- a/x', '++ b/x', '@@ -1 +1 @@', 'diff --git a/x b/x', '\\ No newline', '}', 'é'];
const names = fc.string({ unit: fc.constantFrom(...'ab /ü"\t日\''), maxLength: 8 });
const nameOf = (name: string, at: number): string => `${name.replaceAll('/', 'x/')}${at}.cs`;

test('generated edits are found by both backends and in the output of git diff', async () => {
  // Every line is distinct, so the right answer is known and no diff algorithm has a choice.
  const line = fc.record({
    fate: fc.constantFrom('kept', 'kept', 'kept', 'added', 'removed'),
    text: fc.constantFrom(...LOOKALIKES),
  });
  const file = fc.record({
    name: names,
    lines: fc.array(line, { minLength: 1, maxLength: 40, size: 'max' }),
    end: fc.constantFrom('\n', '\r\n'),
  });
  const files = fc.sample(file, { seed: 11, numRuns: 120 }).map((sample, at) => ({
    ...sample,
    name: nameOf(sample.name, at),
    lines: sample.lines.map(({ fate, text }, number) => ({ fate, text: `${text} ${at}.${number}` })),
  }));
  const without = (fate: string): Record<string, string> =>
    Object.fromEntries(
      files.map(({ name, lines, end }) => [
        name,
        lines.flatMap((line) => (line.fate === fate ? [] : line.text + end)).join(''),
      ]),
    );
  const expected = Object.fromEntries(
    files
      .filter(({ lines }) => lines.some(({ fate }) => fate !== 'kept'))
      .map(({ name, lines }) => [
        name,
        lines.filter(({ fate }) => fate !== 'removed').flatMap(({ fate }, at) => (fate === 'added' ? at + 1 : [])),
      ]),
  );
  const folder = Scratch.repository().commit(without('added')).write(without('removed'));

  const results = [['-U0'], ['--no-prefix'], ['-U7']].map((options) =>
    parseUnifiedDiff(folder.git('diff', ...options)),
  );
  for (const [, environment] of backends)
    results.push(await (await openRepository(folder.root, { environment })).changes('HEAD', 'worktree'));
  for (const changes of results) {
    const found = changes.map(({ path, addedLines }) => [
      path,
      addedLines.flatMap(({ start, end }) => Array.from({ length: end - start + 1 }, (_, at) => start + at)),
    ]);
    expect(Object.fromEntries(found)).toEqual(expected);
  }
});

test('where lines repeat, the git program marks the lines that git diff shows', async () => {
  const text = fc
    .array(fc.constantFrom(...LOOKALIKES), { maxLength: 25, size: 'max' })
    .map((lines) => lines.map((line) => `${line}\n`).join(''));
  const version = (seed: number): Record<string, string> =>
    Object.fromEntries(fc.sample(text, { seed, numRuns: 80 }).entries());
  const folder = Scratch.repository().commit(version(1)).commit(version(2));
  const changes = await (await openRepository(folder.root, { environment: withGit })).changes('HEAD~1', 'HEAD');
  expect(changes.length).toBeGreaterThan(70);
  expect(summary(changes)).toEqual(summary(parseUnifiedDiff(folder.git('diff', 'HEAD~1', 'HEAD'))));
});
