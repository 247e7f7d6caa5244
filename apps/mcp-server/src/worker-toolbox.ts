import { setTimeout as delay } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { UserError } from '@codecharter/files';
import {
  type CallControl,
  checkToolsetNames,
  errorResult,
  type Offer,
  type Toolbox,
  type ToolboxOptions,
  type ToolResult,
} from '@codecharter/mcp-tools';
import type { FromWorker, Task, ToWorker } from './worker-messages.js';

export interface WorkerToolboxOptions extends ToolboxOptions {
  readonly log: (line: string) => void;
  /** The module that the thread runs. */
  readonly script?: URL;
}

interface Waiting extends CallControl {
  resolve(value: unknown): void;
  reject(error: Error): void;
}

const CLOSING_GRACE_MS = 3000;

/** Runs the tools on a thread of their own, so that the transport answers while they compute. */
export class WorkerToolbox implements Toolbox {
  private worker: Worker | undefined;
  private offered: Promise<Offer> | undefined;
  private readonly waiting = new Map<number, Waiting>();
  private lastId = 0;

  constructor(private readonly options: WorkerToolboxOptions) {
    checkToolsetNames(options.toolsets ?? []);
  }

  offer(): Promise<Offer> {
    this.offered ??= this.request<Offer>({ kind: 'offer' }).catch((error: unknown) => {
      this.offered = undefined;
      throw error;
    });
    return this.offered;
  }

  callTool(name: string, input: Readonly<Record<string, unknown>>, control?: CallControl): Promise<ToolResult> {
    return this.request<ToolResult>({ kind: 'call', name, input }, control).catch((error: unknown) =>
      errorResult(error),
    );
  }

  readResource(uri: string): Promise<string | undefined> {
    return this.request({ kind: 'read', uri });
  }

  async close(): Promise<void> {
    const { worker } = this;
    if (!worker) return;
    await Promise.race([
      this.request({ kind: 'close' }).catch(() => {}),
      delay(CLOSING_GRACE_MS, undefined, { ref: false }),
    ]);
    this.worker = undefined;
    this.failAll(new UserError({ code: 'server-closed', message: 'The server is shutting down.' }));
    await worker.terminate();
  }

  private request<T>(task: Task, control: CallControl = {}): Promise<T> {
    this.worker ??= this.start();
    const { worker } = this;
    const id = ++this.lastId;
    const post = (message: ToWorker): void => worker.postMessage(message);
    const cancel = (): void => post({ id, kind: 'cancel' });
    return new Promise<T>((resolve, reject) => {
      post({ id, ...task });
      this.waiting.set(id, { ...control, resolve, reject });
      if (control.signal?.aborted) cancel();
      control.signal?.addEventListener('abort', cancel);
    }).finally(() => {
      this.waiting.delete(id);
      control.signal?.removeEventListener('abort', cancel);
    });
  }

  private start(): Worker {
    const { cwd, toolsets, log, script = new URL('./worker.js', import.meta.url) } = this.options;
    // Stdout belongs to the protocol, whatever a plugin prints.
    const worker = new Worker(script, { workerData: { cwd, toolsets }, stdout: true });
    worker.stdout.on('data', (chunk: Buffer) => log(chunk.toString().trimEnd()));
    worker.on('message', (message: FromWorker) => {
      const waiting = this.waiting.get(message.id);
      if (message.kind === 'progress') waiting?.onProgress?.(message.progress);
      else if (message.kind === 'done') waiting?.resolve(message.value);
      else waiting?.reject(new Error(message.message));
    });
    worker.on('error', (error: Error) => this.lose(worker, error.message));
    worker.on('exit', (code) => this.lose(worker, `exit code ${code}`));
    return worker;
  }

  /** The next request starts a new thread. */
  private lose(worker: Worker, cause: string): void {
    if (this.worker !== worker) return;
    this.worker = undefined;
    const message = `The analysis thread stopped (${cause}).`;
    this.options.log(message);
    this.failAll(
      new UserError({
        code: 'worker-crashed',
        message: `${message} This call has no result.`,
        remedy: 'Repeat it: a new thread takes over.',
      }),
    );
  }

  private failAll(error: Error): void {
    for (const { reject } of this.waiting.values()) reject(error);
  }
}
