// `npm start` analyses the example solution; `npm start -- <args>` runs the CLI with those arguments.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { build, fail, install, root } from './bootstrap.js';

install();
if (!build()) fail('The build failed.');

const given = process.argv.slice(2);
const args = given.length > 0 ? given : ['analyze', join(root, 'test-fixtures/harbor/Harbor.slnx')];
// npm runs scripts in the repository root, but the user's paths start where they typed the command.
const { status } = spawnSync(process.execPath, [join(root, 'apps/cli/bin/codecharter.js'), ...args], {
  cwd: process.env.INIT_CWD ?? process.cwd(),
  stdio: 'inherit',
});
process.exit(status ?? 2);
