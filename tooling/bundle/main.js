// Writes bundle/ from the built packages: both commands, with all that they need, in a folder that can be moved.
import { createHash } from 'node:crypto';
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { BUILD_ID, compile } from './compile.js';
import { assets, cli, placeOf, shippedPackages } from './layout.js';
import { copyPackages } from './node-modules.js';
import { NOTICES_FILE, renderNotices } from './notices.js';
import { packageAt, repository } from './packages.js';

const target = join(repository, 'bundle');

function write(place, content) {
  mkdirSync(dirname(join(target, place)), { recursive: true });
  writeFileSync(join(target, place), content);
}

function manifest() {
  const { name, description } = packageAt(repository).manifest;
  const { version, license, type, engines, bin, oclif } = cli.manifest;
  const dependencies = Object.fromEntries(shippedPackages.map((item) => [item.name, item.manifest.version]));
  return `${JSON.stringify({ name, version, description, license, type, engines, bin, oclif, dependencies }, null, 2)}\n`;
}

const { code, sources } = await compile();
code.set('package.json', manifest());

const hash = createHash('sha1');
for (const [place, text] of code) hash.update(`${place}\0${text}\0`);
for (const file of assets) hash.update(`${placeOf(file)}\0`).update(readFileSync(file));
const buildId = hash.digest('hex').slice(0, 32);

rmSync(target, { recursive: true, force: true });
for (const [place, text] of code) write(place, text.replaceAll(BUILD_ID, buildId));
for (const file of assets) cpSync(file, join(target, placeOf(file)));
copyPackages(shippedPackages, target);
write(NOTICES_FILE, renderNotices(sources));
for (const name of ['LICENSE', 'README.md']) cpSync(join(repository, name), join(target, name));
