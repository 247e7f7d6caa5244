import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** The last compiler with a JavaScript API for its checker, and the last dependency-cruiser for Node 20. */
const PEERS = { typescript: '5.9.3', 'dependency-cruiser': '17.4.3' };

/** Installs the tools that we are compared with into a scratch folder, once, and gives that folder. */
export function peersFolder() {
  const folder = process.env.CODECHARTER_PEERS_DIR ?? join(tmpdir(), 'codecharter-peers');
  if (Object.keys(PEERS).every((name) => existsSync(join(folder, 'node_modules', name)))) return folder;
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ private: true, dependencies: PEERS }));
  execFileSync('npm', ['install', '--ignore-scripts', '--no-audit', '--no-fund'], {
    cwd: folder,
    stdio: ['ignore', 2, 2],
  });
  return folder;
}

export const ts = createRequire(join(peersFolder(), 'package.json'))('typescript');
