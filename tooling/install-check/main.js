// Installs the product as a stranger would, and uses it: `node tooling/install-check/main.js [git|tarball|libraries]...`
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { repository } from '../bundle/packages.js';
import { checkCommands } from './commands.js';
import { checkLibraries } from './libraries.js';
import { commitAll, run, scratch, step } from './scratch.js';

/** A repository with the working tree's files, so that uncommitted changes are checked too. */
function gitUrl() {
  const copy = scratch('repository');
  const listed = run(['git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard'], { cwd: repository });
  for (const path of listed.split('\0').filter((each) => each && existsSync(join(repository, each))))
    cpSync(join(repository, path), join(copy, path));
  commitAll(copy);
  return `git+${pathToFileURL(copy)}`;
}

function tarball() {
  const folder = scratch('tarball');
  return join(folder, run(['npm', 'pack', '--silent', '--pack-destination', folder], { cwd: repository }).trim());
}

async function checkRoute(route, source) {
  const prefix = scratch(`${route} prefix`);
  // What this checkout has built already is not compiled again.
  const env = { TURBO_CACHE_DIR: join(repository, '.turbo/cache'), ...process.env };
  const install = () => run(['npm', 'install', '--global', '--prefix', prefix, source()], { cwd: prefix, env });
  if (await step(`${route}: npm install --global`, install)) await checkCommands(route, prefix);
}

const parts = {
  tarball: () => checkRoute('tarball', tarball),
  git: () => checkRoute('git', gitUrl),
  libraries: checkLibraries,
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);
if (!chosen.every((name) => Object.hasOwn(parts, name))) {
  console.error(`Choose from: ${Object.keys(parts).join(', ')}.`);
  process.exit(2);
}
for (const name of chosen) await parts[name]();
