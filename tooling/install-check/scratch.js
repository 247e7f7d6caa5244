// Temporary folders, and programs run in them.
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import spawn from 'cross-spawn';

const base = realpathSync.native(mkdtempSync(join(tmpdir(), 'codecharter-install-')));
process.on('exit', () => rmSync(base, { recursive: true, force: true, maxRetries: 10 }));

export function writeFiles(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), typeof content === 'string' ? content : JSON.stringify(content, null, 2));
  }
}

export function scratch(name, files = {}) {
  const folder = join(base, name);
  mkdirSync(folder, { recursive: true });
  writeFiles(folder, files);
  return folder;
}

/** Gives stdout, and throws with all output if the exit code is not the expected one. */
export function run([command, ...args], { exitCode = 0, ...options } = {}) {
  const settings = { encoding: 'utf8', maxBuffer: 1 << 28, timeout: 900_000, ...options };
  const { status, stdout, stderr, error } = spawn.sync(command, args, settings);
  if (status === exitCode) return stdout;
  throw new Error(`${[command, ...args].join(' ')} ended with ${status ?? error}:\n${stdout}${stderr}`);
}

export function commitAll(cwd) {
  const settings = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false'];
  run(['git', 'init', '--quiet'], { cwd });
  run(['git', 'add', '--all'], { cwd });
  run(['git', ...settings.flatMap((setting) => ['-c', setting]), 'commit', '--quiet', '--message=Add all'], { cwd });
}

/** Runs one named check. A failure is printed and sets the exit code, and the result says whether it passed. */
export async function step(name, check) {
  const start = performance.now();
  try {
    await check();
    console.log(`ok      ${name} (${((performance.now() - start) / 1000).toFixed(1)} s)`);
    return true;
  } catch (error) {
    console.log(`FAILED  ${name}\n${error.stack}`);
    process.exitCode = 1;
    return false;
  }
}
