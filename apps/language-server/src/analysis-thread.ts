import { setTimeout as delay } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import type { FromWorker, Tasks } from './worker-messages.js';

const CLOSING_GRACE_MS = 1500;

/** Runs the engine on a thread of its own, so that the protocol answers while it computes. */
export class AnalysisThread {
  private worker: Worker | undefined;
  private readonly waiting = new Map<number, (reply: FromWorker) => void>();
  private lastId = 0;

  constructor(
    private readonly log: (line: string) => void,
    private readonly script = new URL('./worker.js', import.meta.url),
  ) {}

  /** After an abort it settles only once the thread has let go of the task. */
  async run<Kind extends keyof Tasks>(
    kind: Kind,
    params: Tasks[Kind]['params'],
    signal?: AbortSignal,
  ): Promise<Tasks[Kind]['result']> {
    signal?.throwIfAborted();
    this.worker ??= this.start();
    const { worker } = this;
    const id = ++this.lastId;
    const cancel = (): void => worker.postMessage({ id, kind: 'cancel' });
    signal?.addEventListener('abort', cancel);
    const reply = await new Promise<FromWorker>((resolve) => {
      this.waiting.set(id, resolve);
      worker.postMessage({ id, kind, params });
    });
    this.waiting.delete(id);
    signal?.removeEventListener('abort', cancel);
    if ('failure' in reply) throw new Error(reply.failure);
    return reply.value as Tasks[Kind]['result'];
  }

  async close(): Promise<void> {
    const { worker } = this;
    if (!worker) return;
    await Promise.race([
      this.run('close', undefined).catch((error: Error) => this.log(error.message)),
      delay(CLOSING_GRACE_MS, undefined, { ref: false }),
    ]);
    await worker.terminate();
  }

  private start(): Worker {
    // Stdout belongs to the protocol, whatever the thread prints.
    const worker = new Worker(this.script, { stdout: true });
    worker.stdout.on('data', (chunk: Buffer) => this.log(chunk.toString().trimEnd()));
    worker.on('message', (reply: FromWorker) => this.waiting.get(reply.id)?.(reply));
    worker.on('error', (error: Error) => this.lose(worker, error.message));
    worker.on('exit', (code) => this.lose(worker, `exit code ${code}`));
    return worker;
  }

  private lose(worker: Worker, cause: string): void {
    if (this.worker !== worker) return;
    this.worker = undefined;
    const failure = `The analysis thread stopped (${cause}). A new one takes over at the next change.`;
    for (const [id, settle] of this.waiting) settle({ id, failure });
  }
}
