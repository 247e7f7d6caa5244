import { once } from 'node:events';
import { createPacer } from '../pacer.js';
import { type ExtractionJob, extractFile, type Outcome, TOO_DEEP } from './extract-file.js';

// Below both, starting workers costs more than they save.
const MIN_FILES_FOR_WORKERS = 250;
const MIN_BYTES_FOR_WORKERS = 1024 ** 2;

export interface ExtractionRequest<Job> {
  readonly signal: AbortSignal;
  /** Asked after a wait, during which another load may have done the job. */
  readonly isStillNeeded: (job: Job) => boolean;
  readonly onOutcome: (job: Job, outcome: Outcome) => void;
}

/** Decides where files are extracted. Loads take turns at the workers, which bounds memory and avoids double work. */
export class ExtractionScheduler {
  private running: Promise<unknown> | undefined;

  constructor(private readonly workers: number) {}

  async extract<Job extends ExtractionJob>(jobs: readonly Job[], request: ExtractionRequest<Job>): Promise<void> {
    const { signal, isStillNeeded, onOutcome } = request;
    const size = jobs.reduce((sum, job) => sum + job.bytes.length * (job.cost ?? 1), 0);
    const count = jobs.reduce((sum, job) => sum + (job.cost ?? 1), 0);
    const isMany = count >= MIN_FILES_FOR_WORKERS || size >= MIN_BYTES_FOR_WORKERS;
    const forThisThread = isMany && this.workers > 0 ? await this.runOnWorkers(jobs, request) : jobs;

    const pace = createPacer(signal);
    const tooDeep: Job[] = [];
    for (const job of forThisThread) {
      await pace();
      if (!isStillNeeded(job)) continue;
      const outcome = await extractFile(job, forThisThread.length);
      // A worker has a larger stack, and the result must not depend on how many other files there were.
      if ('failure' in outcome && outcome.isOutOfStack && this.workers > 0) tooDeep.push(job);
      else onOutcome(job, outcome);
    }
    if (tooDeep.length === 0) return;
    for (const job of await this.runOnWorkers(tooDeep, request)) onOutcome(job, { failure: TOO_DEEP });
  }

  private async runOnWorkers<Job extends ExtractionJob>(
    jobs: readonly Job[],
    { signal, isStillNeeded, onOutcome }: ExtractionRequest<Job>,
  ): Promise<readonly Job[]> {
    const { extractOnWorkers } = await import('./worker-pool.js');
    const hasWaited = this.running !== undefined;
    signal.throwIfAborted();
    while (this.running !== undefined) {
      await Promise.race([this.running, once(signal, 'abort')]);
      signal.throwIfAborted();
    }
    const needed = hasWaited ? jobs.filter(isStillNeeded) : jobs;
    if (needed.length === 0) return [];
    const run = extractOnWorkers(needed, { workers: this.workers, signal, onOutcome });
    this.running = Promise.allSettled([run]).then(() => {
      this.running = undefined;
    });
    return run;
  }
}
