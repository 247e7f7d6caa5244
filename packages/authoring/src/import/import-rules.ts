import { findPath, joinPath, type Problem } from '@codecharter/files';
import type { RuleWorkspace } from '../list.js';
import { alreadyExists, firstRuleFolder, type SavedRule, saveRule } from '../save.js';
import { type Conversion, convertDependencyCruiser } from './dependency-cruiser.js';

export interface ImportOptions {
  /** A dependency-cruiser configuration in JSON. */
  readonly config: { readonly text: string; readonly path?: string | undefined };
  readonly overwrite?: boolean | undefined;
  /** Converts without writing. */
  readonly dryRun?: boolean | undefined;
}

export interface ImportedRules extends Conversion {
  /** Relative to the workspace. */
  readonly written: readonly string[];
  readonly warnings: readonly Problem[];
}

/** Writes the converted rules into the config's first rules folder. If one of them exists, it writes none. */
export async function importRules(
  workspace: RuleWorkspace,
  { config, overwrite, dryRun }: ImportOptions,
): Promise<ImportedRules> {
  const conversion = convertDependencyCruiser(config);
  const rules = dryRun ? [] : conversion.rules;
  for (const { id } of overwrite ? [] : rules) {
    const path = joinPath(await firstRuleFolder(workspace), `${id}.ccr`);
    if (await findPath(workspace.files, path)) throw alreadyExists(path);
  }
  const saved: SavedRule[] = [];
  for (const { id, text } of rules) saved.push(await saveRule(workspace, { rule: { text }, id, overwrite }));
  return { ...conversion, written: saved.map(({ path }) => path), warnings: saved.flatMap(({ warnings }) => warnings) };
}
