import { existsSync } from 'node:fs';
import { describeProblem } from '@codecharter/files';
import type { QueryOutcome } from '@codecharter/guard';
import { type BoundQuery, DECISIONS_FOLDER, type RuleIndex, SETTINGS_FILE } from '@codecharter/pathrule-store';
import { deliver, isStrict, type Place, renderDelivery } from '../delivery.js';
import type { JobRunner } from './job-runner.js';
import type { ResidentAddress } from './resident-address.js';
import type { Baseline, Review, ReviewRequest, Stamps } from './review.js';
import { type State, stampOf } from './state.js';

/** What one conversation has been told. */
interface Session {
  known: Record<string, 'body' | 'name'>;
  /** Violations and notices that need not be repeated. */
  told: string[];
  /** Notices for a client that cannot show them itself. */
  unsaid: string[];
  /** An edit went ahead of which only a fragment was seen. */
  needsReview: boolean;
  /** How often the assistant has been kept from stopping. */
  holds: number;
}

export interface Call {
  /** Undefined if the client names none; then nothing counts as delivered. */
  readonly session: string | undefined;
  readonly startedAt: number;
  readonly jobs: JobRunner;
  readonly reserved: readonly string[];
  readonly resident: () => ResidentAddress | undefined;
}

const CLEAN: Omit<Review, 'stamps'> = { keys: [], explanation: '', suspicious: [], unchecked: [] };

const UNNAMED = 'unnamed';

const isAsSeen = (root: string, stamps: Stamps): boolean =>
  Object.keys(stamps).every((path) => stampOf(`${root}/${path}`) === stamps[path]);

/** Whether a review would have nothing to say, which can be told without loading the rules. */
export function isQuiet(root: string, state: State, key = UNNAMED): boolean {
  const [seen, session] = [state.read<Review>('seen', key), state.read<Session>('session', key)];
  if (!seen || session?.holds || session?.needsReview || session?.unsaid.length) return false;
  return seen.keys.length + seen.suspicious.length + seen.unchecked.length === 0 && isAsSeen(root, seen.stamps);
}

/** One workspace, for the length of one hook call. */
export class HookWorkspace {
  readonly session: Session;
  private readonly stored: string;
  private readonly key: string;

  constructor(
    readonly root: string,
    readonly index: RuleIndex,
    private readonly state: State,
    private readonly call: Call,
  ) {
    this.key = call.session ?? UNNAMED;
    this.session = {
      known: {},
      told: [],
      unsaid: [],
      needsReview: false,
      holds: 0,
      ...state.read<Session>('session', this.key),
    };
    this.stored = JSON.stringify(this.session);
  }

  save(): void {
    if (JSON.stringify(this.session) !== this.stored) this.state.write('session', this.session, this.key);
  }

  /** The texts that this conversation has not had yet. */
  untold(texts: readonly string[]): string[] {
    const fresh = texts.filter((text) => !this.session.told.includes(text));
    this.session.told.push(...fresh);
    return fresh;
  }

  brokenFiles(): string[] {
    const texts = this.index.problems.map((problem) => `Pathrule cannot use ${describeProblem(problem)}`);
    return this.call.session === undefined ? texts : this.untold(texts);
  }

  deliver(places: readonly Place[], topic: string, isPrompt = false): string {
    const { known } = this.session;
    const delivery = deliver(this.index.rules, { places, topic, known, isPrompt, budget: this.index.settings.budget });
    if (this.call.session !== undefined) {
      for (const { version } of delivery.byName) known[version] ??= 'name';
      for (const { version } of delivery.inFull) known[version] = 'body';
    }
    return renderDelivery(delivery);
  }

  async runQueries(queries: readonly BoundQuery[], overlay: Record<string, string | null>): Promise<QueryOutcome> {
    const job = this.queryJob(queries);
    // Optimising the parser takes longer than parsing the few files that changed.
    const execArgv = existsSync(job.warmMarker) ? ['--liftoff-only'] : [];
    return this.call.jobs.run(
      'query',
      { ...job, overlay },
      { deadline: this.deadline, resident: this.call.resident(), execArgv },
    );
  }

  async startWarming(): Promise<void> {
    this.state.forgetOldSessions();
    const { queries } = this;
    if (queries.length > 0) await this.call.jobs.warm(this.queryJob(queries), this.call.resident());
  }

  /** Records how the files are, so that the assistant answers only for what changes from now on. */
  async beginTurn(): Promise<void> {
    const previous = this.state.read<Review & { isBaseline?: boolean }>('seen', this.key);
    if (
      previous
        ? previous.isBaseline && this.hasBaseline && isAsSeen(this.root, previous.stamps)
        : !this.index.rules.some(isStrict)
    )
      return;
    const baseline = await this.call.jobs.run('baseline', this.reviewRequest, { deadline: this.deadline });
    this.state.write('baseline', baseline, this.key);
    this.state.write('seen', { ...CLEAN, stamps: baseline.stamps, isBaseline: true }, this.key);
  }

  get hasBaseline(): boolean {
    return existsSync(this.state.pathOf('baseline', this.key));
  }

  async review(): Promise<Omit<Review, 'stamps'>> {
    const seen = this.state.read<Review>('seen', this.key);
    if (seen ? isAsSeen(this.root, seen.stamps) : !this.index.rules.some(isStrict)) return seen ?? CLEAN;
    const result = await this.call.jobs.run(
      'review',
      { ...this.reviewRequest, baseline: this.state.read<Baseline>('baseline', this.key) },
      { deadline: this.deadline, resident: this.queries.length > 0 ? this.call.resident() : undefined },
    );
    this.state.write('seen', result, this.key);
    return result;
  }

  private get queries(): BoundQuery[] {
    return this.index.rules.flatMap(({ armed }) => armed.flatMap(({ query }) => query ?? []));
  }

  private get reviewRequest(): ReviewRequest {
    const index = { ...this.index, rules: this.index.rules.filter(isStrict) };
    return { root: this.root, index, reserved: [DECISIONS_FOLDER, SETTINGS_FILE, ...this.call.reserved] };
  }

  private queryJob(queries: readonly BoundQuery[]): {
    root: string;
    solution: string;
    queries: readonly BoundQuery[];
    warmMarker: string;
  } {
    return { root: this.root, solution: this.index.settings.solution, queries, warmMarker: this.state.pathOf('warm') };
  }

  private get deadline(): number {
    return this.call.startedAt + this.index.settings.timeoutSeconds * 1000;
  }
}
