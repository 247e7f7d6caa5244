// npm runs this before it packs the repository, and twice when it installs from a git URL.
import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, mkdirSync, readFileSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './bootstrap.js';

/** Settings of the outer `npm install`, which must not steer the install of the build tools. */
const INHERITED =
  /^(npm_config_(global|location|prefix|global_prefix|local_prefix|force|omit|production|dry_run)|NODE_ENV)$/i;

/**
 * During a global install from git, npm's first run replaces the target folder with a link to its temporary clone.
 * Left so, the install reports success and ends as a dangling link.
 */
function restoreTargetFolder() {
  const prefix = process.env.npm_config_global_prefix;
  if (!prefix) return;
  const { name } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const target = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  if (!lstatSync(target, { throwIfNoEntry: false })?.isSymbolicLink()) return;
  if (!existsSync(target) || realpathSync(target) !== realpathSync(root)) return;
  unlinkSync(target);
  mkdirSync(target);
}

function bundle() {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED.test(name)));
  // stdout is npm's: `npm pack` prints the tarball's name there.
  const options = { env, stdio: ['ignore', 2, 2] };
  process.exitCode = spawnSync(process.execPath, [join(root, 'tooling/scripts/bundle.js')], options).status ?? 1;
}

// pnpm runs this after each install too, where nobody wants a bundle.
if (!process.env.npm_config_user_agent?.startsWith('pnpm/')) {
  if (process.env._PACOTE_NO_PREPARE_) restoreTargetFolder();
  else bundle();
}
