import { expect, test } from '@jest/globals';
import { AnalysisThread } from '../src/analysis-thread.js';

/** Dies on the path `crash`, and holds the path `slow` until it is cancelled. */
const SCRIPT = `import { parentPort } from 'node:worker_threads';
parentPort.on('message', ({ id, kind, params }) => {
  if (params?.path === 'crash') process.exit(7);
  if (kind === 'cancel') parentPort.postMessage({ id, failure: 'cancelled' });
  else if (params?.path !== 'slow') parentPort.postMessage({ id, value: params?.path });
});`;

test('an abort reaches the thread, and a thread that dies is replaced', async () => {
  const thread = new AnalysisThread(() => {}, new URL(`data:text/javascript,${encodeURIComponent(SCRIPT)}`));
  const analyze = (path: string, signal?: AbortSignal) =>
    thread.run('analyze', { path, buffers: {}, folders: [] }, signal);
  const controller = new AbortController();
  const slow = analyze('slow', controller.signal);
  controller.abort();
  await expect(slow).rejects.toThrow('cancelled');
  await expect(analyze('crash')).rejects.toThrow('The analysis thread stopped (exit code 7).');
  expect(await analyze('fine')).toBe('fine');
  await thread.close();
});
