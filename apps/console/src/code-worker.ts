import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Progress } from '@codecharter/engine';
import { builtFile } from './built-files.js';
import { refusal, type Subject } from './routes/route.js';

export type ToWorker =
  | { readonly kind: 'call'; readonly id: number; readonly route: string; readonly input: unknown }
  | { readonly kind: 'cancel'; readonly id: number }
  | { readonly kind: 'close' };

export type FromWorker =
  | { readonly kind: 'answer'; readonly id: number; readonly json: string }
  | { readonly kind: 'progress'; readonly progress: Progress };

const CLOSE_GRACE_MS = 3000;

/** Runs the routes that read code on another thread, so that editing and completion stay quick meanwhile. */
export class CodeWorker {
  progress: Progress | undefined;
  private worker: Worker | undefined;
  private readonly waiting = new Map<number, (json: string) => void>();
  private lastId = 0;

  constructor(private readonly subject: Subject) {}

  /** The answer as JSON. A worker that has died is replaced by the next call. */
  call(route: string, input: unknown, signal: AbortSignal): Promise<string> {
    this.worker ??= this.start();
    const id = ++this.lastId;
    signal.addEventListener('abort', () => this.send({ kind: 'cancel', id }), { once: true });
    this.send({ kind: 'call', id, route, input });
    return new Promise((resolve) => this.waiting.set(id, resolve));
  }

  async close(): Promise<void> {
    const { worker } = this;
    if (!worker) return;
    this.send({ kind: 'close' });
    await once(worker, 'exit', { signal: AbortSignal.timeout(CLOSE_GRACE_MS) }).catch(() => worker.terminate());
  }

  private send(message: ToWorker): void {
    this.worker?.postMessage(message);
  }

  private start(): Worker {
    let cause = 'It was closed.';
    return new Worker(builtFile('worker.js'), { workerData: this.subject })
      .on('message', (message: FromWorker) => {
        this.progress = message.kind === 'progress' ? message.progress : undefined;
        if (message.kind !== 'answer') return;
        this.waiting.get(message.id)?.(message.json);
        this.waiting.delete(message.id);
      })
      .on('error', (error: Error) => {
        cause = error.message;
      })
      .on('exit', () => {
        this.worker = undefined;
        const json = JSON.stringify(refusal('upstream_error', `The analysis stopped. ${cause}`));
        for (const resolve of this.waiting.values()) resolve(json);
        this.waiting.clear();
      });
  }
}
