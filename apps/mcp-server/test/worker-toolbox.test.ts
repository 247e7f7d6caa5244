import { afterAll, expect, test } from '@jest/globals';
import { WorkerToolbox } from '../src/worker-toolbox.js';

let onLog: (line: string) => void = () => {};
const toolbox = new WorkerToolbox({
  cwd: '/',
  log: (line) => onLog(line),
  script: new URL('./unruly-worker.js', import.meta.url),
});
afterAll(() => toolbox.close());

test.each(['throw', 'exit'])('when the thread ends by %s, every open call fails and the next works', async (how) => {
  const results = await Promise.all([toolbox.callTool('hang', {}), toolbox.callTool(how, {})]);
  expect(results).toMatchObject(Array(2).fill({ isError: true, structuredContent: { error: 'worker-crashed' } }));
  expect(await toolbox.callTool('work', {})).toEqual({ structuredContent: { kind: 'call' } });
});

test('what the thread prints goes to the log', async () => {
  const line = new Promise((resolve) => {
    onLog = resolve;
  });
  await toolbox.callTool('print', {});
  expect(await line).toBe('stray output');
});

test('this thread runs while a tool blocks its own', async () => {
  const gate = new Int32Array(new SharedArrayBuffer(4));
  const open = (): void => {
    Atomics.store(gate, 0, 1);
    Atomics.notify(gate, 0);
  };
  expect(await toolbox.callTool('block', { gate }, { onProgress: open })).toEqual({
    structuredContent: { kind: 'call' },
  });
});

test('a cancel reaches the thread', async () => {
  const controller = new AbortController();
  const result = toolbox.callTool('hang', {}, { signal: controller.signal });
  controller.abort();
  expect(await result).toEqual({ structuredContent: { kind: 'cancel' } });
});
