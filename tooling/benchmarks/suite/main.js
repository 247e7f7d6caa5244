// Runs CodeCharter and its peers in turns, and prints medians, ratios and peak memory as Markdown.
// It needs git, and for the compiler's rows the .NET 10 SDK.
import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { cpus } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { findCheckouts } from './checkouts.js';
import { git, inRepository } from './measure.js';
import { PLAN } from './plan.js';
import { headerOf, lineOf } from './table.js';

const USAGE = `Usage: pnpm bench <folder of checkouts> [--runs 3] [--only <names>] [--skip <names>]
Names are separated by commas. Each is a table, a step of any table, or table:step.
${Object.entries(PLAN)
  .map(([table, { steps }]) => `  ${table.padEnd(12)}${Object.keys(steps).join(', ')}`)
  .join('\n')}
The compiler runs with any step of its table, unless it is skipped.`;

function refuse(message) {
  console.error(`${message}\n\n${USAGE}`);
  process.exit(2);
}

const namesOf = (table, step) => [table, step, `${table}:${step}`];

function readArguments() {
  const options = { runs: { type: 'string', default: '3' }, only: { type: 'string' }, skip: { type: 'string' } };
  let parsed;
  try {
    parsed = parseArgs({ allowPositionals: true, options });
  } catch (error) {
    refuse(error.message);
  }
  const { values, positionals } = parsed;
  if (positionals.length !== 1) refuse('Name one folder.');
  const folder = resolve(process.env.INIT_CWD ?? '.', positionals[0]);
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) refuse(`${folder} is not a folder.`);
  if (!/^[1-9]\d*$/.test(values.runs)) refuse('--runs takes a whole number, 1 or more.');
  const [only, skip] = [values.only?.split(','), values.skip?.split(',') ?? []];
  const known = Object.entries(PLAN).flatMap(([table, { steps }]) =>
    Object.keys(steps).flatMap((step) => namesOf(table, step)),
  );
  const unknown = [...(only ?? []), ...skip].find((name) => !known.includes(name));
  if (unknown !== undefined) refuse(`There is no table or step "${unknown}".`);
  return { folder, runs: Number(values.runs), only, skip };
}

function chosenSteps(table, { only, skip }) {
  const isAmong = (names, step) => namesOf(table, step).some((name) => names.includes(name));
  const steps = Object.entries(PLAN[table].steps).filter(([name]) => !isAmong(skip, name));
  const isAsked = (name) => !only || isAmong(only, name);
  if (!steps.some(([name]) => isAsked(name))) return [];
  return steps.filter(([name, { isPeer }]) => isPeer || isAsked(name)).map(([, step]) => step);
}

/** Each measurement goes to stderr as it is made. A step that fails costs only its own rows. */
async function measureRound(steps, root, label) {
  const round = {};
  for (const { run, rows } of steps) {
    try {
      for (const [name, { stdout, ...figures }] of Object.entries(await run(root))) round[name] = figures;
    } catch (error) {
      console.error(`${label} ${error.message}`);
      process.exitCode = 1;
    }
    for (const [name, row] of Object.entries(rows)) console.error(`${label} ${lineOf(name, row, [round])}`);
  }
  return round;
}

const request = readArguments();
const checkouts = findCheckouts(request.folder);
execFileSync(process.execPath, [inRepository('tooling/scripts/bundle.js')], { stdio: ['ignore', 2, 2] });
console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.version}, medians of ${request.runs}`);

for (const [table, { checkout }] of Object.entries(PLAN)) {
  const steps = chosenSteps(table, request);
  if (steps.length === 0) continue;
  if (checkout && !checkouts[checkout]) {
    console.log(`\nNot measured: ${table}, since ${request.folder} has no checkout of ${checkout}.`);
    process.exitCode = 1;
    continue;
  }
  // A step that edits makes its own clone.
  const root = checkouts[checkout];
  const rounds = [];
  while (rounds.length < request.runs)
    rounds.push(await measureRound(steps, root, `[${table} ${rounds.length + 1}/${request.runs}]`));
  const title = root ? `${table} (\`${git(root, 'rev-parse', '--short=8', 'HEAD').trim()}\`)` : table;
  const lines = steps.flatMap(({ rows }) => Object.entries(rows).map(([name, row]) => lineOf(name, row, rounds)));
  console.log(`\n${headerOf(title)}\n${lines.join('\n')}`);
}
