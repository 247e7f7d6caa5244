import { readdirSync, statSync } from 'node:fs';
import { DECISIONS_FOLDER, RULES_FOLDER, type RuleIndex, SETTINGS_FILE } from '@codecharter/pathrule-store';
import type { State } from './state.js';

/** A file that changed just now can change again and keep its time. Some file systems count in whole seconds. */
const isSettled = (changedAtMs: number): boolean => Date.now() - changedAtMs > (changedAtMs % 1000 === 0 ? 2000 : 25);

function surveyStore(root: string): { signature: string; newest: number } {
  let signature = root;
  let newest = 0;
  const visit = (path: string): void => {
    const stats = statSync(path, { throwIfNoEntry: false });
    signature += `|${path.slice(root.length)}:${stats?.size}:${stats?.ctimeMs}`;
    newest = Math.max(newest, stats?.ctimeMs ?? 0);
    if (stats?.isDirectory()) for (const name of readdirSync(path)) visit(`${path}/${name}`);
  };
  for (const path of [RULES_FOLDER, DECISIONS_FOLDER, SETTINGS_FILE]) visit(`${root}/${path}`);
  return { signature, newest };
}

/** The compiled rules, from the cache if no file of the store has changed. Parsing 200 rules takes six times as long as Node's start. */
export async function cachedIndex(
  root: string,
  state: State,
  build: string,
  compile: () => Promise<RuleIndex>,
): Promise<RuleIndex> {
  const { signature, newest } = surveyStore(root);
  const cached = state.read<{ build: string; signature: string; index: RuleIndex }>('index');
  if (cached?.build === build && cached.signature === signature && Array.isArray(cached.index?.rules))
    return cached.index;
  const canBeCached = isSettled(newest);
  const index = await compile();
  if (canBeCached) state.write('index', { build, signature, index });
  return index;
}
