import { distinct } from '@codecharter/files';
import { TargetError } from '@codecharter/graph';
import type { CodeSymbol, CodeView } from '../code/symbols.js';
import type { Requirement } from '../corpus/requirement.js';
import { type Listed, listed } from '../lists.js';
import type { Root, Trace } from '../trace.js';
import { type ProseLength, type RequirementView, viewOf } from '../views.js';
import { brokenAnchorsIn, doubtAbout } from './doubt.js';

export const CONTEXT_PARTS = ['anchored', 'justified', 'refines', 'overlaps'] as const;
export const WITNESSES = ['none', 'roots', 'paths'] as const;

export interface ContextOptions {
  readonly target: string;
  /** All, by default. */
  readonly include?: readonly (typeof CONTEXT_PARTS)[number][] | undefined;
  readonly prose?: ProseLength | undefined;
  /** The greatest length of a list. */
  readonly limit?: number | undefined;
}

export interface Context {
  readonly target: readonly CodeView[];
  /** Their anchor is the target, holds it or lies in it. */
  readonly anchored?: Listed<RequirementView & { readonly anchor: CodeView }>;
  /** Their anchor leads to the target in `distance` steps. */
  readonly justified?: Listed<RequirementView & { readonly anchor: CodeView; readonly distance: number }>;
  /** What the anchored ones refine, up to the top, and what refines them. */
  readonly refines?: Listed<RequirementView & { readonly relation: 'parent' | 'child'; readonly of: string }>;
  /** They share anchored code with one of the anchored ones. */
  readonly overlaps?: Listed<RequirementView & { readonly with: string; readonly anchor: CodeView }>;
}

/** The requirements that bear on some code. A target that names no single symbol is a `TargetError`. */
export function requirementContext(trace: Trace, options: ContextOptions): Context {
  const { target, prose = 'summary', limit } = options;
  const include = options.include?.length ? options.include : CONTEXT_PARTS;
  const { symbols, targets } = trace.code;
  const found = targets.resolve(target);
  const anchored = trace.anchoredAt(found);
  const view = (requirement: Requirement): RequirementView => viewOf(trace, requirement, { prose });
  const rootView = ({ anchor, symbol }: Root): RequirementView & { anchor: CodeView } => ({
    ...view(anchor.requirement),
    anchor: symbols.view(symbol),
  });
  const parts: Record<(typeof CONTEXT_PARTS)[number], () => Partial<Context>> = {
    anchored: () => ({ anchored: listed([...anchored.values()], limit, rootView) }),
    justified: () => {
      const roots = [...trace.rootsOf(found).values()].filter(({ distance }) => distance > 0);
      return { justified: listed(roots, limit, (root) => ({ ...rootView(root), distance: root.distance })) };
    },
    refines: () => ({
      refines: listed([...relativesOf(trace, [...anchored.keys()])], limit, ([relative, how]) => ({
        ...view(relative),
        ...how,
      })),
    }),
    overlaps: () => ({
      overlaps: listed(overlapsOf(trace, [...anchored.keys()]), limit, ({ root, other }) => ({
        ...rootView(root),
        with: other.id,
      })),
    }),
  };
  const wanted = CONTEXT_PARTS.filter((part) => include.includes(part));
  return Object.assign({ target: found.map((symbol) => symbols.view(symbol)) }, ...wanted.map((part) => parts[part]()));
}

type Relation = { relation: 'parent' | 'child'; of: string };

function relativesOf({ corpus }: Trace, requirements: readonly Requirement[]): Map<Requirement, Relation> {
  const relatives = new Map<Requirement, Relation>();
  const upward = new Set(requirements);
  for (const child of upward) {
    for (const parent of corpus.parentsOf(child)) {
      if (!relatives.has(parent)) relatives.set(parent, { relation: 'parent', of: child.id });
      upward.add(parent);
    }
  }
  for (const parent of requirements) {
    for (const child of corpus.childrenOf(parent))
      if (!upward.has(child) && corpus.isLive(child)) relatives.set(child, { relation: 'child', of: parent.id });
  }
  return relatives;
}

/** Each requirement that overlaps one of these, once. */
export function overlapsOf(trace: Trace, requirements: readonly Requirement[]): { root: Root; other: Requirement }[] {
  const found = new Map<Requirement, { root: Root; other: Requirement }>();
  for (const other of requirements) {
    for (const [requirement, root] of trace.anchoredAt(trace.symbolsOf(other)))
      if (requirement !== other && !found.has(requirement)) found.set(requirement, { root, other });
  }
  return [...found.values()];
}

export interface JustifyOptions {
  readonly target: string;
  /** `roots` by default. */
  readonly witness?: (typeof WITNESSES)[number] | undefined;
  readonly limit?: number | undefined;
}

export interface Witness extends RequirementView {
  /** 0 if it anchors the target. */
  readonly distance: number;
  readonly anchor?: CodeView;
  /** From the anchored code to the target. */
  readonly path?: readonly CodeView[];
}

export interface Justification {
  readonly result: 'justified' | 'not_justified' | 'unknown';
  readonly reason: string;
  readonly target: readonly CodeView[];
  /** Nearest first. */
  readonly requirements: Listed<Witness>;
  /** If the target names no single symbol. */
  readonly candidates?: Listed<CodeView>;
}

const MOST_CANDIDATES = 20;

export function candidatesOf({ candidates }: TargetError): Listed<CodeView> {
  return listed(candidates, MOST_CANDIDATES, ({ id, displayName, kind, file = '', line = 1 }) => ({
    name: displayName + (/#\d+$/.exec(id)?.[0] ?? ''),
    kind,
    file,
    line,
  }));
}

/** Why some code exists. What cannot be decided is `unknown`. */
export function justify(trace: Trace, { target, witness = 'roots', limit }: JustifyOptions): Justification {
  const { symbols, targets, model, gaps } = trace.code;
  const none = { target: [], requirements: { total: 0, items: [] } };
  if (model.files.length === 0) return { result: 'unknown', reason: gaps.join(' '), ...none };
  let found: readonly CodeSymbol[];
  try {
    found = targets.resolve(target);
  } catch (error) {
    if (!(error instanceof TargetError)) throw error;
    return { result: 'unknown', reason: error.problem.message, ...none, candidates: candidatesOf(error) };
  }

  const roots = [...trace.rootsOf(found).values()];
  const requirements = listed(
    roots,
    limit,
    ({ anchor, symbol, distance, path }): Witness => ({
      ...viewOf(trace, anchor.requirement),
      distance,
      ...(witness === 'none' ? {} : { anchor: symbols.view(symbol) }),
      ...(witness === 'paths' ? { path: distinct([symbol, ...path()]).map((step) => symbols.view(step)) } : {}),
    }),
  );
  const answer = { target: found.map((symbol) => symbols.view(symbol)), requirements };
  const [nearest] = requirements.items;
  if (nearest) {
    const how = nearest.distance === 0 ? 'anchors it' : 'anchors code that leads to it';
    const status = nearest.pin === 'stale' ? 'accepted, stale' : nearest.status;
    return { result: 'justified', reason: `${nearest.id} (${status}) ${how}.`, ...answer };
  }
  const doubt = doubtAbout(trace, found);
  if (doubt !== undefined)
    return { result: 'unknown', reason: `No requirement was found, but evidence is missing. ${doubt}`, ...answer };
  const caveat =
    brokenAnchorsIn(trace).length > 0 ? ' Broken anchors do not count; `codecharter req check` lists them.' : '';
  const reason = `No requirement that is not retired anchors it, or anchors code that leads to it.${caveat}`;
  return { result: 'not_justified', reason, ...answer };
}
