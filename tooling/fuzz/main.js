// node tooling/fuzz/main.js [--seconds 120 | --cases N] [--seed N] [target...]
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { fuzz } from './fuzz.js';
import { inputOf } from './mutate.js';
import { TARGETS } from './targets.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seconds: { type: 'string', default: '120' }, cases: { type: 'string' }, seed: { type: 'string' } },
});
const seed = Number(values.seed ?? Date.now() % 1e6);
const limit = values.cases ? { cases: Number(values.cases) } : { seconds: Number(values.seconds) };
if (positionals.some((name) => !Object.hasOwn(TARGETS, name))) {
  console.error(`The targets are: ${Object.keys(TARGETS).join(', ')}.`);
  process.exit(2);
}

let folder;
for (const name of positionals.length > 0 ? positionals : Object.keys(TARGETS)) {
  const { cases, accepted, seconds, failures } = await fuzz(name, { seed, ...limit });
  console.log(
    `${name}: ${cases} cases, ${accepted} accepted, ${failures.length} failed (seed ${seed}, ${Math.round(seconds)} s)`,
  );
  if (failures.length === 0) continue;
  process.exitCode = 1;
  folder ??= mkdtempSync(join(tmpdir(), 'codecharter-fuzz-'));
  const target = await TARGETS[name]();
  for (const { number, cause } of failures.slice(0, 10)) {
    const file = join(folder, `${name}-${number}.txt`);
    writeFileSync(file, inputOf(target, seed, number));
    console.log(`  ${file}\n    ${cause.split('\n', 3).join('\n').slice(0, 500)}`);
  }
}
