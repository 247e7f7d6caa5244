import type { Config } from '@codecharter/config';
import type { Severity } from '@codecharter/dsl';
import { compareOrdinal, hashOf } from '@codecharter/files';
import type { Hit } from './evaluation/hit.js';
import type { Plan } from './evaluation/plan.js';
import type { Finding } from './result.js';
import type { Scope } from './scope.js';
import type { ValidRule } from './sources/rule-files.js';
import type { SuppressionLedger } from './suppression-ledger.js';

export const DEFAULT_CATEGORY = 'General';

const RANK: Readonly<Record<Severity, number>> = { info: 0, warn: 1, error: 2 };

export const isAtLeast = (severity: Severity, minimum: Severity): boolean => RANK[severity] >= RANK[minimum];

type Unnumbered = Omit<Finding, 'fingerprint'>;

/** Turns the rules' hits into findings: once each, in scope, and neither ignored nor suppressed. */
export function collectFindings(
  plan: Plan,
  scope: Scope,
  config: Config,
  ledger: SuppressionLedger,
): { findings: Finding[]; suppressed: number } {
  const found = new Map<string, Unnumbered>();
  const hidden = new Set<string>();

  for (const task of plan.tasks) {
    const { rule } = task;
    for (const hit of task.hits) {
      const { place } = hit;
      if (!scope.has(hit) || !task.appliesTo(hit.language) || !plan.tasksAt(place?.path).has(task)) continue;
      const settings = config.settingsFor(place?.path);
      if (settings.isIgnored(rule.id, { name: hit.name, namespace: hit.namespace })) continue;
      const key = identityOf(rule, hit);
      if (place && ledger.hides(rule.id, place)) hidden.add(key);
      else if (!found.has(key)) found.set(key, findingOf(rule, hit, settings.severityOf(rule.id)));
    }
  }

  return { findings: withFingerprints([...found.values()].sort(byPlace)), suppressed: hidden.size };
}

/** A file that two projects compile gives each hit twice, and one line can depend on a type in several ways. */
function identityOf({ id }: ValidRule, { kind, name, place, project, message }: Hit): string {
  return [
    id,
    kind,
    name,
    message,
    place?.path ?? project,
    place?.line,
    kind === 'TypeDependency' ? 0 : place?.column,
  ].join('\0');
}

function findingOf({ id, compiled: { metadata } }: ValidRule, hit: Hit, severity: Severity | undefined): Unnumbered {
  const ruleName = metadata.name ?? id;
  return {
    ruleId: id,
    ruleName,
    severity: severity ?? metadata.severity,
    category: metadata.category ?? DEFAULT_CATEGORY,
    ...entityFields(hit),
    message: hit.message ?? `${ruleName}: ${hit.name}`,
    ...(metadata.description === undefined ? {} : { description: metadata.description }),
    ...(metadata.recommendation === undefined ? {} : { recommendation: metadata.recommendation }),
  };
}

export function entityFields({
  name,
  kind,
  place,
}: Hit): Pick<Finding, 'entityName' | 'entityKind' | 'filePath' | 'lineNumber' | 'column' | 'length'> {
  return {
    entityName: name,
    entityKind: kind,
    ...(place && { filePath: place.path, lineNumber: place.line }),
    ...(place?.column !== undefined && { column: place.column, length: place.length ?? 1 }),
  };
}

function byPlace(a: Unnumbered, b: Unnumbered): number {
  return (
    Number(a.filePath === undefined) - Number(b.filePath === undefined) ||
    compareOrdinal(a.filePath ?? '', b.filePath ?? '') ||
    (a.lineNumber ?? 0) - (b.lineNumber ?? 0) ||
    (a.column ?? 0) - (b.column ?? 0) ||
    compareOrdinal(a.ruleId, b.ruleId) ||
    compareOrdinal(a.entityName, b.entityName) ||
    compareOrdinal(a.message, b.message)
  );
}

/** Findings that are alike within a file are told apart by their order in it. */
export function withFingerprints(findings: readonly Unnumbered[]): Finding[] {
  const counts = new Map<string, number>();
  return findings.map((finding) => {
    const identity = [
      finding.ruleId,
      finding.entityKind,
      finding.entityName,
      finding.category,
      finding.filePath ?? '',
    ].join('\0');
    const repeat = counts.get(identity) ?? 0;
    counts.set(identity, repeat + 1);
    return { ...finding, fingerprint: hashOf(identity, String(repeat)) };
  });
}
