import { setImmediate } from 'node:timers/promises';
import type { CodeModel } from '@codecharter/model';
import type { Control, Progress } from './evaluate.js';

const LONGEST_BUSY_MS = 50;

/** Awaited between synchronous steps, it reports progress and lets messages in now and then. It throws once aborted. */
export function createPause({ signal, onProgress }: Control): (progress: Progress) => Promise<void> {
  let lastPause = performance.now();
  return async (progress) => {
    if (performance.now() - lastPause > LONGEST_BUSY_MS) {
      onProgress?.(progress);
      await setImmediate();
      lastPause = performance.now();
    }
    signal?.throwIfAborted();
  };
}

/** Binds every file, or fewer once `stop` aborts. The first question about the whole program would do it in one step that nothing can interrupt. */
export async function bindAllFiles(
  { files }: Pick<CodeModel, 'files'>,
  control: Control,
  stop?: AbortSignal,
): Promise<void> {
  const pause = createPause(control);
  for (const [done, file] of files.entries()) {
    await pause({ phase: 'bind', done, total: files.length });
    if (stop?.aborted) return;
    void file.bound;
  }
}
