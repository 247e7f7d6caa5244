import { Config, type Interfaces, type Plugin } from '@oclif/core';
import { pluginFormats } from './formats.js';
import { isProfile } from './load.js';

export interface PluginContents {
  readonly name: string;
  readonly version: string;
  readonly root: string;
  readonly commands: readonly string[];
  readonly formats: readonly string[];
  readonly profiles: readonly string[];
}

/** What a plugin adds to the program that `host` configures. */
export async function contentsOf(plugin: Plugin, host: Interfaces.Config): Promise<PluginContents> {
  const { name, version, root } = plugin;
  const config = await Config.load({ root: host.root, plugins: new Map([...host.plugins, [name, plugin]]) });
  return {
    name,
    version,
    root,
    commands: plugin.commands
      .flatMap(({ id, aliases, hiddenAliases }) => [id, ...aliases, ...(hiddenAliases ?? [])])
      .map((id) => id.replaceAll(':', ' ')),
    formats: (await pluginFormats(config)).map((format) => format.name),
    profiles: isProfile(plugin) ? [name] : [],
  };
}

export function describeContents({ name, version, root, commands, formats, profiles }: PluginContents): string {
  const parts = Object.entries({ Commands: commands, Formats: formats, Profiles: profiles })
    .filter(([, names]) => names.length > 0)
    .map(([kind, names]) => `  ${kind}: ${names.join(', ')}`);
  return [`${name}${version ? `@${version}` : ''} (${root})`, ...parts].join('\n');
}
