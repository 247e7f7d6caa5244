// `npm run release -- version` applies the changesets; `npm run release -- publish` builds and publishes.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, fail, install, node, root } from './bootstrap.js';

const changeset = (...args) => node([join(root, 'node_modules/@changesets/cli/bin.js'), ...args]);
const manifestAt = (folder) => JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8'));

const [step, ...rest] = process.argv.slice(2);
if (step !== 'version' && step !== 'publish') fail('Usage: npm run release -- version|publish');
install();

if (step === 'version') {
  if (!changeset('version', ...rest)) fail('The changesets could not be applied.');
  // Changesets leaves out private packages, whose versions name the tarball and the extension.
  for (const folder of ['.', 'apps/vscode']) {
    const manifest = { ...manifestAt(folder), version: manifestAt('apps/cli').version };
    writeFileSync(join(root, folder, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);
  }
} else {
  if (!build()) fail('The build failed.');
  if (!changeset('publish', ...rest)) fail('Publishing failed.');
}
