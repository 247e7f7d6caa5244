import { homedir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';

/** `CODECHARTER_CACHE_DIR`, else a folder where the operating system wants a user's caches. */
export function defaultCacheDirectory(
  env: Readonly<Record<string, string | undefined>>,
  platform: string = process.platform,
): string {
  if (env.CODECHARTER_CACHE_DIR) return resolve(env.CODECHARTER_CACHE_DIR);
  if (platform === 'win32') {
    return join(env.LOCALAPPDATA || join(env.USERPROFILE || homedir(), 'AppData', 'Local'), 'codecharter', 'Cache');
  }
  if (env.XDG_CACHE_HOME && isAbsolute(env.XDG_CACHE_HOME)) return join(env.XDG_CACHE_HOME, 'codecharter');
  return join(env.HOME || homedir(), platform === 'darwin' ? 'Library/Caches' : '.cache', 'codecharter');
}
