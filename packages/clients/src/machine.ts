import { join } from 'node:path';
import type { Machine } from './client.js';

/** Where desktop applications keep their settings. */
export function applicationData({ platform, home, env }: Machine): string {
  if (platform === 'win32') return env.APPDATA || join(home, 'AppData', 'Roaming');
  return platform === 'darwin'
    ? join(home, 'Library', 'Application Support')
    : env.XDG_CONFIG_HOME || join(home, '.config');
}
