import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Client, Machine } from '../client.js';
import { applicationData } from '../machine.js';

/** The packaged Windows app reads a private copy of the roaming folder. */
function packagedFolder({ platform, home, env }: Machine): string | undefined {
  const packages = join(env.LOCALAPPDATA || join(home, 'AppData', 'Local'), 'Packages');
  if (platform !== 'win32' || !existsSync(packages)) return undefined;
  return readdirSync(packages)
    .filter((name) => name.startsWith('Claude_'))
    .map((name) => join(packages, name, 'LocalCache', 'Roaming', 'Claude'))
    .find((folder) => existsSync(folder));
}

export const claudeDesktop: Client = {
  id: 'claude-desktop',
  title: 'Claude Desktop',
  mcp: {
    userFile: (machine) =>
      join(packagedFolder(machine) ?? join(applicationData(machine), 'Claude'), 'claude_desktop_config.json'),
    key: 'mcpServers',
    fields: () => ({}),
    nextStep: 'Quit Claude Desktop completely, and start it again.',
  },
};
