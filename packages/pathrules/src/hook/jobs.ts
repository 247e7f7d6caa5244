import { existsSync } from 'node:fs';
import { diskFiles, overlayFiles, updateTextFile } from '@codecharter/files';
import type { QueryOutcome } from '@codecharter/guard';
import { type BoundQuery, compileIndex, type RuleIndex, RuleStore } from '@codecharter/pathrule-store';
import { type EngineSource, runQueriesWith, withLazyEngine } from '../engine-source.js';
import type { JobMessage, JobReply } from './job-runner.js';
import type { Baseline, Review, ReviewRequest } from './review.js';

interface QueryJob {
  readonly root: string;
  readonly solution: string;
  readonly queries: readonly BoundQuery[];
  /** A file that exists once this workspace has been analysed. Its lock is the lease on doing that. */
  readonly warmMarker: string;
}

export interface Jobs {
  compile(root: string): Promise<RuleIndex>;
  warm(job: QueryJob): Promise<void>;
  query(job: QueryJob & { readonly overlay: Record<string, string | null> }): Promise<QueryOutcome>;
  baseline(request: ReviewRequest): Promise<Baseline>;
  review(request: ReviewRequest & { readonly baseline: Baseline | undefined }): Promise<Review>;
}

/** On a cold cache one process does the work, and the others wait for it instead of doing the same. */
async function warm({ root, solution, queries, warmMarker }: QueryJob): Promise<void> {
  const isRefresh = existsSync(warmMarker);
  await updateTextFile(warmMarker, async (text) => {
    if (text === undefined || isRefresh)
      await withLazyEngine((engine) => runQueriesWith(engine, { files: diskFiles(root), solution, queries }));
    return '{}';
  });
}

const jobsWith = (engine: EngineSource): Jobs => ({
  compile: async (root) => compileIndex(await new RuleStore(root).read()),
  warm,
  async query(job) {
    const { root, solution, queries, overlay, warmMarker } = job;
    // A cache that cannot be written costs time only.
    if (!existsSync(warmMarker)) await warm(job).catch(() => undefined);
    return runQueriesWith(engine, {
      files: overlayFiles(diskFiles(root), overlay),
      solution,
      queries,
      changedPaths: Object.keys(overlay),
    });
  },
  baseline: async (request) => (await import('./review.js')).takeBaseline(request),
  review: async (request) => (await import('./review.js')).review(request, request.baseline, engine),
});

/** The body of the script that `runHook` is given as `jobScript`. It does one job, and answers before it saves the cache. */
export function serveHookJob(): void {
  process.once('message', ({ name, request }: JobMessage) =>
    withLazyEngine(async (engine) => {
      const job = jobsWith(engine)[name] as (request: unknown) => Promise<unknown>;
      const reply: JobReply = await job(request).then(
        (result) => ({ result }),
        (error: Error) => ({ error: error.message }),
      );
      // The hook may have given up by now, which is no error here.
      await new Promise((resolve) => process.send?.(reply, resolve));
    }),
  );
}
