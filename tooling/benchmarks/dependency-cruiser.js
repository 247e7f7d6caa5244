// Times a cold `graph cycles --level files` beside dependency-cruiser's check for cycles, in turns.
// Usage: dependency-cruiser.js <checkout> <folder>... [--tsconfig <file>] [--runs <n>]
// The folders are for dependency-cruiser; we read the whole checkout. Exits with 1 above a third of its wall time.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { peersFolder } from '../typescript-oracle/peers.js';

const GOAL = 1 / 3;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { tsconfig: { type: 'string' }, runs: { type: 'string', default: '5' } },
});
const [checkout, ...folders] = positionals;
if (folders.length === 0) {
  console.error('Usage: dependency-cruiser.js <checkout> <folder>... [--tsconfig <file>] [--runs <n>]');
  process.exit(2);
}

const scratch = mkdtempSync(join(tmpdir(), 'codecharter-benchmark-'));
const [config, probe, usage] = ['rules.json', 'probe.cjs', 'usage'].map((name) => join(scratch, name));
const options = {
  doNotFollow: { path: 'node_modules' },
  tsPreCompilationDeps: true,
  tsConfig: values.tsconfig && { fileName: values.tsconfig },
};
writeFileSync(
  config,
  JSON.stringify({ forbidden: [{ name: 'no-circular', severity: 'warn', from: {}, to: { circular: true } }], options }),
);
writeFileSync(
  probe,
  "process.on('exit', () => require('fs').writeFileSync(process.env.USAGE_FILE, JSON.stringify(process.cpuUsage())));",
);

const TOOLS = {
  codecharter: [
    fileURLToPath(new URL('../../apps/cli/bin/codecharter.js', import.meta.url)),
    'graph',
    'cycles',
    '--level',
    'files',
  ],
  'dependency-cruiser': [
    join(peersFolder(), 'node_modules/dependency-cruiser/bin/dependency-cruise.mjs'),
    '--config',
    config,
    '-T',
    'err',
    ...folders,
  ],
};

function measure(args) {
  const env = { ...process.env, USAGE_FILE: usage, CODECHARTER_CACHE_DIR: mkdtempSync(join(scratch, 'cache-')) };
  const started = performance.now();
  const { status, stderr } = spawnSync(process.execPath, ['--require', probe, ...args], {
    cwd: checkout,
    env,
    maxBuffer: 2 ** 30,
  });
  const wall = (performance.now() - started) / 1000;
  if (status !== 0) throw new Error(`${args[0]} exited with ${status}: ${stderr}`);
  const { user, system } = JSON.parse(readFileSync(usage, 'utf8'));
  return { wall, cpu: (user + system) / 1e6 };
}

try {
  const rounds = Array.from({ length: Number(values.runs) }, () => Object.values(TOOLS).map(measure));
  const median = (tool, key) => rounds.map((round) => round[tool][key]).sort((a, b) => a - b)[rounds.length >> 1];
  for (const [tool, name] of Object.keys(TOOLS).entries()) {
    console.log(`${name}: ${median(tool, 'wall').toFixed(2)} s wall, ${median(tool, 'cpu').toFixed(2)} s CPU`);
  }
  const [wall, cpu] = ['wall', 'cpu'].map((key) => median(0, key) / median(1, key));
  console.log(`ratio: ${wall.toFixed(2)} wall, ${cpu.toFixed(2)} CPU`);
  if (wall > GOAL) process.exitCode = 1;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
