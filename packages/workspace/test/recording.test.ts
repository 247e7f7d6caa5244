import { writeFileSync } from 'node:fs';
import { type FileSource, memoryFiles, UserError } from '@codecharter/files';
import { expect, test } from '@jest/globals';
import { createWorkspace, filesBelow, scratchFolder } from './support.js';

/** Files whose stat never changes, as within one tick of the clock. */
function frozenStat(tree: Record<string, string>, changedAtMs: number): FileSource {
  const stamp = async (path) => (path in tree ? { stat: 'same', changedAtMs } : undefined);
  return { ...memoryFiles(tree), root: '/worktree', stamp };
}

async function record(files: FileSource, work: (files: FileSource) => Promise<unknown>) {
  const cacheDirectory = scratchFolder();
  const recording = createWorkspace({ cacheDirectory }).record(files);
  await work(recording.files);
  recording.keep('key', 'result');
  return {
    cacheDirectory,
    recall: (later, key = 'key') => createWorkspace({ cacheDirectory }).record(later).recall(key),
  };
}

test('a file that was new when it was read is known by its content, not its stat', async () => {
  const now = Date.now();
  const { recall } = await record(frozenStat({ a: 'one' }, now), (files) => files.readFile('a'));
  expect(await recall(frozenStat({ a: 'one' }, now))).toBe('result');
  expect(await recall(frozenStat({ a: 'one' }, now), 'other key')).toBeUndefined();
  expect(await recall(frozenStat({ a: 'two' }, now))).toBeUndefined();
  expect(await recall(frozenStat({}, now))).toBeUndefined();
});

test('an old file is not read again, and one that was missing must still be', async () => {
  const old = frozenStat({ a: 'one' }, 0);
  const { recall } = await record(old, (files) => Promise.all([files.readFile('a'), files.readFile('b')]));
  expect(await recall({ ...old, readFile: () => Promise.reject(new Error('read')) })).toBe('result');
  expect(await recall(frozenStat({ a: 'one', b: '' }, 0))).toBeUndefined();
});

test('of a listing, only the names that were asked for count', async () => {
  const { recall } = await record(frozenStat({ a: '', x: '' }, 0), async (files) =>
    expect(await files.readDirectory('', /^a/i)).toMatchObject([{ name: 'a' }]),
  );
  expect(await recall(frozenStat({ a: '', y: '' }, 0))).toBe('result');
  expect(await recall(frozenStat({ a: '', A2: '' }, 0))).toBeUndefined();
});

test('nothing is kept after a failed read, an edit between two reads, or a mere look at a new file', async () => {
  const fresh = frozenStat({ a: 'one' }, Date.now());
  const denied = () => Promise.reject(new UserError({ code: 'denied', message: 'No.' }));
  const texts = ['two', 'one'];
  for (const [source, work] of [
    [{ ...fresh, readFile: denied }, (files) => files.readFile('a').catch(() => {})],
    [
      { ...fresh, readFile: async () => Buffer.from(texts.shift()) },
      (files) => files.readFile('a').then(() => files.readFile('a')),
    ],
    [fresh, (files) => files.stamp('a')],
  ]) {
    expect(await (await record(source, work)).recall(fresh)).toBeUndefined();
  }
});

test('a damaged entry is no result', async () => {
  const files = frozenStat({ a: 'one' }, 0);
  const { cacheDirectory, recall } = await record(files, (recorded) => recorded.readFile('a'));
  for (const path of filesBelow(cacheDirectory)) writeFileSync(path, 'RESULT"', { flag: 'r+' });
  expect(await recall(files)).toBeUndefined();
});
