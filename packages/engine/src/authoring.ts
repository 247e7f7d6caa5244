import * as authoring from '@codecharter/authoring';
import { Engine, type EngineOptions } from './engine.js';

export type * from '@codecharter/authoring';
export { readDraft } from '@codecharter/authoring';

/** Parses a rule, checks it against the code model, and says which directives it lacks. */
export function validateRule(engine: Engine, rule: authoring.RuleDraft): authoring.Validation {
  return authoring.validateRule(
    rule,
    engine.languages.map(({ id }) => id),
  );
}

/** Runs specs, with an engine of their own, so that their cases neither fill a cache nor push real code out of one. */
export async function testRules(
  request: authoring.SpecRequest,
  options: Pick<EngineOptions, 'languages'> = {},
): Promise<authoring.SpecRun> {
  const engine = new Engine({ ...options, cacheDirectory: false, workers: 0 });
  try {
    return await authoring.runSpecs(engine, request);
  } finally {
    await engine.close();
  }
}
