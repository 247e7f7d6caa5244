import { compareOrdinal, groupBy } from '@codecharter/files';
import { type CodeSymbol, type CodeView, isWritten } from '../code/symbols.js';
import type { Status } from '../corpus/requirement.js';
import { type Listed, listed } from '../lists.js';
import type { Trace } from '../trace.js';
import { type RequirementView, type RuleOutcomes, viewOf } from '../views.js';
import { hasStalePin } from './search.js';

export interface Share {
  readonly count: number;
  readonly total: number;
  /** Rounded down to one decimal. Null if there is nothing to count. */
  readonly percent: number | null;
}

export interface CodeShares {
  readonly types: Share;
  readonly members: Share;
}

export interface Coverage {
  readonly statuses: Readonly<Record<Status | 'stale', number>>;
  /** Of the requirements that are not retired. */
  readonly anchored: Share;
  /** It has criteria, and each one passes now. */
  readonly verified: Share;
  readonly criteriaPassed: Share;
  /** Of the code outside tests and generated files. */
  readonly justified: CodeShares;
  readonly projects: readonly (CodeShares & { readonly project: string })[];
  readonly unanchored: Listed<string>;
  readonly unverified: Listed<string>;
  /** Those with the most members first. */
  readonly unjustifiedTypes: Listed<CodeView>;
}

export interface CoverageOptions {
  readonly rules: RuleOutcomes;
  /** Leaves files out of the code's share. */
  readonly isExcluded?: ((path: string) => boolean) | undefined;
  readonly limit?: number | undefined;
}

function shareOf<T>(all: readonly T[], counts: (item: T) => boolean): Share {
  const count = all.filter(counts).length;
  return { count, total: all.length, percent: all.length === 0 ? null : Math.floor((count * 1000) / all.length) / 10 };
}

export function requirementCoverage(trace: Trace, { rules, isExcluded, limit }: CoverageOptions): Coverage {
  const { corpus, code, reach } = trace;
  const views = corpus.requirements.map((requirement) => viewOf(trace, requirement, { rules }));
  const live = views.filter(({ status }) => status !== 'retired');
  const withStatus = (wanted: Status): number => views.filter(({ status }) => status === wanted).length;
  const anchoredIds = new Set(corpus.live.filter((each) => trace.symbolsOf(each).length > 0).map(({ id }) => id));
  const isAnchored = ({ id }: RequirementView): boolean => anchoredIds.has(id);
  const isVerified = ({ criteria }: RequirementView): boolean =>
    criteria.length > 0 && criteria.every(({ state }) => state === 'passed');

  const counted = code.symbols.all.filter((symbol) => {
    const { file } = symbol.element;
    if (!file || !isWritten(symbol) || file.isGenerated || file.project.info.isTest) return false;
    return (file.module?.purpose ?? 'production') !== 'test' && !isExcluded?.(file.path);
  });
  const sharesOf = (symbols: readonly CodeSymbol[]): CodeShares => {
    const share = (wanted: CodeSymbol['kind']): Share =>
      shareOf(
        symbols.filter(({ kind }) => kind === wanted),
        (symbol) => reach.has(symbol),
      );
    return { types: share('type'), members: share('member') };
  };
  const sizeOf = (symbol: CodeSymbol): number => (symbol.kind === 'type' ? symbol.element.members.length : 0);
  const unjustified = counted.filter((symbol) => symbol.kind === 'type' && !reach.has(symbol));
  return {
    statuses: {
      draft: withStatus('draft'),
      proposed: withStatus('proposed'),
      accepted: withStatus('accepted'),
      retired: withStatus('retired'),
      stale: live.filter(hasStalePin).length,
    },
    anchored: shareOf(live, isAnchored),
    verified: shareOf(live, isVerified),
    criteriaPassed: shareOf(
      live.flatMap(({ criteria }) => criteria),
      ({ state }) => state === 'passed',
    ),
    justified: sharesOf(counted),
    projects: [...groupBy(counted, ({ element }) => element.project?.info.name ?? '')]
      .sort(([a], [b]) => compareOrdinal(a, b))
      .map(([project, symbols]) => ({ project, ...sharesOf(symbols) })),
    unanchored: listed(
      live.filter((view) => !isAnchored(view)),
      limit,
      ({ id }) => id,
    ),
    unverified: listed(
      live.filter((view) => !isVerified(view)),
      limit,
      ({ id }) => id,
    ),
    unjustifiedTypes: listed(
      unjustified.sort((a, b) => sizeOf(b) - sizeOf(a)),
      limit,
      (type) => code.symbols.view(type),
    ),
  };
}
