import { setImmediate } from 'node:timers/promises';

const SLICE_MS = 40;

/** Awaited between small synchronous steps, it lets timers and messages in now and then, and throws once aborted. */
export function createPacer(signal: AbortSignal): () => Promise<void> {
  let sliceStart = performance.now();
  return async () => {
    if (performance.now() - sliceStart > SLICE_MS) {
      await setImmediate();
      sliceStart = performance.now();
    }
    signal.throwIfAborted();
  };
}
