import { buildIdOf } from '@codecharter/files';

let ownBuild: string | undefined;

/** Outcomes depend on this package's code and on the rule language's. The snapshot's keys cover the rest. */
export function evaluatorBuild(): string {
  ownBuild ??= buildIdOf(import.meta.url, '@codecharter/dsl');
  return ownBuild;
}
