// Preloaded into the CLI. It counts each step that changes something below FAULT_FOLDER, and at step FAULT_AT it
// kills the process (FAULT=kill) or lets that step and all later ones find the disk full (FAULT=full).
const fs = require('node:fs');
const { syncBuiltinESMExports } = require('node:module');
const { resolve } = require('node:path');

const { FAULT, FAULT_AT, FAULT_FOLDER } = process.env;
const { existsSync, writeSync } = fs;
const descriptors = new Set();
const steps = [];
let depth = 0;

const isWatched = (target) =>
  typeof target === 'number' ? descriptors.has(target) : resolve(String(target)).startsWith(FAULT_FOLDER);

const CHANGES_SOMETHING = {
  open: (_, flags) => typeof flags === 'string' && /[wa]/.test(flags),
  mkdir: (path) => !existsSync(path),
  mkdtemp: () => true,
  writeFile: () => true,
  copyFile: () => true,
  rename: () => true,
  rm: existsSync,
  rmdir: existsSync,
  unlink: existsSync,
};
const NEEDS_NO_SPACE = ['rename', 'rm', 'rmdir', 'unlink'];

function step(name, [target, second]) {
  if (depth > 0 || !isWatched(target) || !CHANGES_SOMETHING[name](target, second)) return;
  if (steps.push(name) < Number(FAULT_AT) || (FAULT === 'full' && NEEDS_NO_SPACE.includes(name))) return;
  if (name === 'writeFile') {
    const half = Buffer.from(second).subarray(0, second.length / 2);
    depth++;
    writeSync(typeof target === 'number' ? target : fs.openSync(target, 'w'), half);
    depth--;
  }
  if (FAULT === 'kill') process.kill(process.pid, 'SIGKILL');
  throw Object.assign(new Error(`ENOSPC: no space left on device, ${name}`), { code: 'ENOSPC', syscall: name });
}

for (const name of Object.keys(CHANGES_SOMETHING)) {
  const [blocking, promised] = [fs[`${name}Sync`], fs.promises[name]];
  fs[`${name}Sync`] = (...args) => {
    step(name, args);
    depth++;
    try {
      const result = blocking(...args);
      if (name === 'open') descriptors[isWatched(args[0]) ? 'add' : 'delete'](result);
      return result;
    } finally {
      depth--;
    }
  };
  fs.promises[name] = async (...args) => {
    step(name, args);
    return promised(...args);
  };
}
syncBuiltinESMExports();
process.on('exit', () => writeSync(2, `\nsteps: ${steps.join()}\n`));
