import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { LinkedPlugin } from '@codecharter/engine/internal/plugins';
import { ModuleLoader, Plugin } from '@oclif/core';
import { pluginFailure, unlinkRemedy } from './failure.js';

/** Throws where oclif's own loader would warn, or say nothing, and go on without the plugin. */
export async function loadPlugin(root: string): Promise<Plugin> {
  if (!existsSync(join(root, 'package.json'))) throw new Error(`There is no package.json in ${root}`);
  const plugin = new Plugin({ root, type: 'link', errorOnManifestCreate: true });
  await plugin.load();
  if (!plugin.valid && !isProfile(plugin))
    throw new Error('Its package.json has neither an "oclif" nor a "codecharter" key');
  if (plugin.pjson.oclif.commands && plugin.commands.length === 0)
    throw new Error('"oclif.commands" in its package.json leads to no command. It may need to be built');
  for (const { target, identifier } of Object.values(plugin.hooks).flat()) {
    const module = await ModuleLoader.load<Record<string, unknown>>(plugin, join(root, target));
    const hook = typeof module === 'function' ? module : module[identifier];
    if (typeof hook !== 'function') throw new Error(`${target} has no ${identifier} export that is a function`);
  }
  return plugin;
}

export async function loadLinked({ name, root }: LinkedPlugin): Promise<Plugin> {
  try {
    const plugin = await loadPlugin(root);
    if (plugin.name !== name) throw new Error(`${root} now holds ${plugin.name}`);
    return plugin;
  } catch (error) {
    throw pluginFailure(name, 'cannot be loaded', error, unlinkRemedy(name));
  }
}

export const isProfile = ({ pjson }: Plugin): boolean => 'codecharter' in pjson;
