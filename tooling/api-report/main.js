// `npm run api` rewrites the reports under api/ from the build. With --check it only compares.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { parseArgs } from 'node:util';
import { filesAt, repository, slashed } from '../bundle/packages.js';
import { commandReports } from './commands.js';
import { differences } from './compare.js';
import { libraryReports } from './libraries.js';
import { mcpReports } from './mcp.js';

const { check } = parseArgs({ options: { check: { type: 'boolean' } } }).values;
const folder = join(repository, 'api');

const { files, problems } = libraryReports();
const actual = { ...files, ...(await commandReports()), ...(await mcpReports()) };
const recorded = Object.fromEntries(
  (existsSync(folder) ? filesAt(folder) : []).map((file) => [
    slashed(relative(folder, file)),
    readFileSync(file, 'utf8'),
  ]),
);
const changes = differences(recorded, actual);

if (!check) {
  for (const path of Object.keys(recorded)) if (!(path in actual)) rmSync(join(folder, path));
  for (const [path, text] of Object.entries(actual)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  console.log(`${changes.length} of ${Object.keys(actual).length} API reports changed.`);
} else if (changes.length > 0) {
  problems.push(...changes, 'If the change is meant and breaks no user, run `npm run api` and commit the reports.');
} else console.log(`All ${Object.keys(actual).length} API reports are up to date.`);

for (const problem of problems) console.error(problem);
process.exitCode = problems.length > 0 ? 1 : 0;
