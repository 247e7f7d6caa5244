import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const inRepository = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
// What users install.
export const CODECHARTER = inRepository('bundle/bin/codecharter.js');
export const PATHRULE = inRepository('bundle/bin/pathrule.js');

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'codecharter-bench-')));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));

export const newFolder = () => mkdtempSync(join(scratch, 'x-'));

export const git = (cwd, ...args) => execFileSync('git', args, { cwd, encoding: 'utf8', maxBuffer: 2 ** 30 });

export const trackedFiles = (root) => git(root, 'ls-files', '-z').split('\0').filter(Boolean);

/** A copy that may be edited. */
export function cloneOf(checkout) {
  const folder = newFolder();
  execFileSync('git', ['clone', '--quiet', '--shared', '-c', 'advice.detachedHead=false', checkout, folder]);
  return folder;
}

function timed(command, args, options) {
  const started = performance.now();
  const { status, signal, stdout, stderr } = spawnSync(command, args, {
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
    ...options,
  });
  if (status !== 0) throw new Error(`${args.join(' ')} ended with ${status ?? signal}: ${stderr}`);
  return { seconds: (performance.now() - started) / 1000, stdout };
}

/** Runs a Node script. Without `cache`, the cache folder is a new, empty one. */
export function node(args, { cache = newFolder(), ...options } = {}) {
  const PEAK_FILE = join(scratch, 'peak');
  const probe = inRepository('tooling/benchmarks/suite/peak-memory.cjs');
  const run = timed(process.execPath, ['--require', probe, ...args], {
    ...options,
    env: { ...process.env, PEAK_FILE, CODECHARTER_CACHE_DIR: cache },
  });
  return { ...run, megabytes: Number(readFileSync(PEAK_FILE, 'utf8')) / 1024 };
}

let isOracleBuilt = false;

export function compiler(checkout) {
  const output = join(scratch, 'truth.json');
  const oracle = (folder) => timed('bash', [inRepository('tooling/roslyn-oracle/oracle'), folder, output]);
  // Its first run builds it.
  if (!isOracleBuilt) oracle(inRepository('tooling/roslyn-oracle/sample'));
  isOracleBuilt = true;
  const { seconds } = oracle(checkout);
  return { seconds, megabytes: JSON.parse(readFileSync(output, 'utf8')).stats.peakMb };
}

export { percentile } from './percentile.js';
