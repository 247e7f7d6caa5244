// Stands in for the analysis thread, and misbehaves as its tools' names say.
import { parentPort } from 'node:worker_threads';

parentPort.on('message', ({ id, kind, name, input }) => {
  if (name === 'throw') throw new Error('broken');
  if (name === 'exit') process.exit(0);
  if (name === 'print') console.log('stray output');
  if (name === 'block') {
    parentPort.postMessage({ id, kind: 'progress', progress: { phase: 'blocking', done: 0, total: 0 } });
    Atomics.wait(input.gate, 0, 0);
  }
  if (name !== 'hang') parentPort.postMessage({ id, kind: 'done', value: { structuredContent: { kind } } });
});
