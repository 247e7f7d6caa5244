import { parentPort, workerData } from 'node:worker_threads';
import { openToolbox, type ToolboxOptions } from '@codecharter/mcp-tools';
import type { FromWorker, Progress, Task, ToWorker } from './worker-messages.js';

const toolbox = await openToolbox(workerData as ToolboxOptions);
const running = new Map<number, { readonly controller: AbortController; readonly finished: Promise<void> }>();

const send = (message: FromWorker): void => parentPort?.postMessage(message);

const PROGRESS_GAP_MS = 50;

/** A message for each file would take longer than looking at the file. */
function progressOf(id: number): (progress: Progress) => void {
  let last = { phase: '', at: -Infinity };
  return (progress) => {
    const at = performance.now();
    if (progress.phase === last.phase && progress.done < progress.total && at - last.at < PROGRESS_GAP_MS) return;
    last = { phase: progress.phase, at };
    send({ id, kind: 'progress', progress });
  };
}

async function perform(id: number, task: Task, signal: AbortSignal): Promise<unknown> {
  switch (task.kind) {
    case 'offer':
      return toolbox.offer();
    case 'read':
      return toolbox.readResource(task.uri);
    case 'call':
      return toolbox.callTool(task.name, task.input, {
        signal,
        onProgress: progressOf(id),
      });
    case 'close': {
      // Tools end their child processes when they are aborted.
      const others = [...running.values()];
      for (const { controller } of others) controller.abort();
      await Promise.all(others.map(({ finished }) => finished));
      return toolbox.close();
    }
  }
}

parentPort?.on('message', (message: ToWorker) => {
  const { id } = message;
  if (message.kind === 'cancel') {
    running.get(id)?.controller.abort();
    return;
  }
  const controller = new AbortController();
  const finished = perform(id, message, controller.signal)
    .then((value) => send({ id, kind: 'done', value }))
    .catch((error: Error) => send({ id, kind: 'failed', message: error.message }))
    .finally(() => running.delete(id));
  running.set(id, { controller, finished });
});
