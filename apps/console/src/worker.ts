import { parentPort, workerData } from 'node:worker_threads';
import { Engine, type Progress } from '@codecharter/engine';
import type { FromWorker, ToWorker } from './code-worker.js';
import { codeRoutes } from './routes/code-routes.js';
import { callRoute, refusal, type Subject } from './routes/route.js';

const subject = workerData as Subject;
const engine = new Engine();
const running = new Map<number, AbortController>();
/** One call at a time, so that a decision never overlaps the reading that it rests on. */
let queue: Promise<void> = Promise.resolve();

const send = (message: FromWorker): void => parentPort?.postMessage(message);
const onProgress = (progress: Progress): void => send({ kind: 'progress', progress });

parentPort?.on('message', (message: ToWorker) => {
  if (message.kind === 'cancel') {
    running.get(message.id)?.abort();
  } else if (message.kind === 'close') {
    for (const controller of running.values()) controller.abort();
    queue = queue.then(() => engine.close()).then(() => parentPort?.close());
  } else {
    const { id, route, input } = message;
    const controller = new AbortController();
    const { signal } = controller;
    running.set(id, controller);
    queue = queue.then(async () => {
      const request = { ...(subject.code ?? { path: subject.root }), signal, onProgress };
      const answer = signal.aborted
        ? refusal('cancelled', 'The call was cancelled.')
        : await callRoute(codeRoutes, route, input, { ...subject, engine, request });
      running.delete(id);
      send({ kind: 'answer', id, json: JSON.stringify(answer) });
    });
  }
});
