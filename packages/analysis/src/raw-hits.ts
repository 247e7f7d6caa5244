import { type Config, loadConfig, type RuleSettings } from '@codecharter/config';
import { describeProblem, memoryFiles } from '@codecharter/files';
import type { CodeModel } from '@codecharter/model';
import { type Control, evaluatePlan } from './evaluation/evaluate.js';
import { Plan } from './evaluation/plan.js';
import { faultsOf } from './rule-health.js';
import { checkRule, describeErrors, isValid } from './sources/rule-files.js';

export interface RawHit {
  readonly entityKind: string;
  readonly entityName: string;
  readonly message: string;
  readonly path?: string | undefined;
  readonly line?: number | undefined;
}

/**
 * All that one rule selects, for gates that the author of the code must not be able to talk around. No config applies,
 * and neither do suppression comments or the marks of generated code.
 */
export async function findRawHits(
  model: CodeModel,
  {
    id,
    text,
    parameters,
  }: { readonly id: string; readonly text: string; readonly parameters: Readonly<Record<string, unknown>> },
  control: Control = {},
): Promise<{ hits: RawHit[]; faults: string[] }> {
  const rule = checkRule({ id, text, path: `${id}.ccr`, isBuiltIn: false });
  if (!isValid(rule)) return { hits: [], faults: [describeErrors(rule)] };
  const settings: RuleSettings = {
    severityOf: () => undefined,
    parametersOf: () => parameters,
    isOff: () => false,
    isIgnored: () => false,
  };
  const config: Config = { ...(await loadConfig(memoryFiles({}))), settingsFor: () => settings };
  const plan = new Plan(model, [rule], config);
  await evaluatePlan(model, plan, model.files, control);

  // A file that two projects compile gives each hit twice, and one line can depend on a type in several ways.
  const hits = new Map<string, RawHit>();
  for (const task of plan.tasks) {
    for (const { kind, name, message = name, place, language } of task.hits) {
      const hit = { entityKind: kind, entityName: name, message, path: place?.path, line: place?.line };
      if (task.appliesTo(language)) hits.set([kind, name, hit.path, hit.line].join('\0'), hit);
    }
  }
  const { failures, skipped } = model.snapshot;
  const faults = faultsOf(plan.tasks).map(({ message }) => `The rule ${id} could not be evaluated: ${message}`);
  return { hits: [...hits.values()], faults: [...faults, ...[...failures, ...skipped].map(describeProblem)] };
}
