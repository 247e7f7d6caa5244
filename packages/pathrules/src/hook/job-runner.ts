import type { Jobs } from './jobs.js';

type Request<K extends keyof Jobs> = Parameters<Jobs[K]>[0];

export interface JobMessage {
  readonly name: keyof Jobs;
  readonly request: unknown;
}

export type JobReply = { readonly result: unknown } | { readonly error: string };

/**
 * Runs whatever needs more than the hook bundle in a process of its own. So the hook can answer before its deadline
 * however busy that work is, and work that ran out of time still finishes and leaves the cache warm.
 */
export class JobRunner {
  constructor(
    private readonly script: string,
    private readonly env: Readonly<Record<string, string | undefined>>,
  ) {}

  /** Rejects when `deadline` (a time, as `Date.now` gives it) passes. */
  run<K extends keyof Jobs>(
    name: K,
    request: Request<K>,
    deadline: number,
    execArgv: string[] = [],
  ): ReturnType<Jobs[K]> {
    const child = this.fork(execArgv);
    const result = new Promise((resolve, reject) => {
      const timer = setTimeout(
        () =>
          reject(
            new Error('It did not finish in time, and goes on in the background so that the next check is faster.'),
          ),
        deadline - Date.now(),
      );
      child.once('message', (reply: JobReply) =>
        'error' in reply ? reject(new Error(reply.error)) : resolve(reply.result),
      );
      child.on('error', reject);
      child.once('disconnect', () => reject(new Error('The process that checks it ended without an answer.')));
      child.once('disconnect', () => clearTimeout(timer));
      child.send({ name, request } satisfies JobMessage);
    });
    return result.finally(() => child.connected && child.disconnect()) as ReturnType<Jobs[K]>;
  }

  /** Starts warming the analysis cache, and does not wait for it. */
  warm(request: Request<'warm'>): Promise<void> {
    const child = this.fork([]);
    return new Promise((resolve) => {
      child.on('error', () => resolve());
      child.send({ name: 'warm', request } satisfies JobMessage, () =>
        resolve(child.connected ? child.disconnect() : undefined),
      );
    });
  }

  private fork(execArgv: string[]): import('node:child_process').ChildProcess {
    const { spawn } = process.getBuiltinModule('node:child_process');
    const child = spawn(process.execPath, [...execArgv, this.script], {
      env: this.env,
      detached: true,
      windowsHide: true,
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    child.unref();
    return child;
  }
}
