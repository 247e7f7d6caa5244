import { parentPort, workerData } from 'node:worker_threads';
import { openToolbox, type ToolboxOptions } from '@codecharter/mcp-tools';
import type { FromWorker, Task, ToWorker } from './worker-messages.js';

const toolbox = await openToolbox(workerData as ToolboxOptions);
const running = new Map<number, { readonly controller: AbortController; readonly finished: Promise<void> }>();

const send = (message: FromWorker): void => parentPort?.postMessage(message);

async function perform(id: number, task: Task, signal: AbortSignal): Promise<unknown> {
  switch (task.kind) {
    case 'offer':
      return toolbox.offer();
    case 'read':
      return toolbox.readResource(task.uri);
    case 'call':
      return toolbox.callTool(task.name, task.input, {
        signal,
        onProgress: (progress) => send({ id, kind: 'progress', progress }),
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
