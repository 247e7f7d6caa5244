import * as fs from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { decodeText, detectEncoding, encodeText } from './encoding.js';
import { lockFile } from './file-lock.js';
import { newHolder, removeLeftovers, temporaryPath } from './holders.js';
import { LIMITS, refuseIfLarger } from './limits.js';
import { withLineEndsOf, withoutLoneCr } from './line-ends.js';
import { UserError } from './problem.js';
import { statAny } from './special-files.js';
import { errorCode, explainFailure, isMissing } from './system-errors.js';

const RENAME_ATTEMPTS = 10;

/** The file that a write to `path` would reach, whether or not it exists yet. */
function followLinks(path: string): string {
  try {
    return fs.realpathSync(path);
  } catch (error) {
    if (errorCode(error) !== 'ENOENT' || dirname(path) === path) throw error;
  }
  const folder = followLinks(dirname(path));
  const candidate = join(folder, basename(path));
  const isLink = fs.lstatSync(candidate, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? followLinks(resolve(folder, fs.readlinkSync(candidate))) : candidate;
}

/** On Windows a reader or a virus scanner blocks the rename for a moment. */
async function renamePatiently(from: string, to: string): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    try {
      return fs.renameSync(from, to);
    } catch (error) {
      const isBlocked = process.platform === 'win32' && ['EPERM', 'EACCES', 'EBUSY'].includes(errorCode(error) ?? '');
      if (!isBlocked || attempt === RENAME_ATTEMPTS) throw error;
      await sleep(attempt * 20);
    }
  }
}

async function replaceFile(target: string, data: string | Uint8Array): Promise<void> {
  const existing = fs.statSync(target, { throwIfNoEntry: false });
  // A rename would get around a file's own write protection.
  if (existing) fs.accessSync(target, fs.constants.W_OK);
  fs.mkdirSync(dirname(target), { recursive: true });
  removeLeftovers(dirname(target));
  const temporary = temporaryPath(dirname(target), newHolder());
  const descriptor = fs.openSync(temporary, 'wx', existing ? 0o600 : 0o666);
  try {
    try {
      fs.writeFileSync(descriptor, data);
      if (existing) fs.fchmodSync(descriptor, existing.mode & 0o7777);
      fs.fsyncSync(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
    await renamePatiently(temporary, target);
  } catch (error) {
    fs.rmSync(temporary, { force: true });
    throw error;
  }
}

async function explained<T>(action: 'read' | 'written', path: string, run: () => T | Promise<T>): Promise<T> {
  try {
    return await run();
  } catch (error) {
    throw explainFailure(error, action, path);
  }
}

/** Replaces a file in one step, so that it is never half written. Creates folders, follows links and keeps the mode. */
export function writeFileAtomic(absolutePath: string, data: string | Uint8Array): Promise<void> {
  return explained('written', absolutePath, () => {
    const existing = statAny(absolutePath);
    // A device or a pipe, such as /dev/stdout, must be written to and not replaced.
    if (existing && !existing.isFile()) return fs.writeFileSync(absolutePath, data);
    return replaceFile(followLinks(absolutePath), data);
  });
}

function readIfPresent(path: string): Uint8Array | undefined {
  try {
    const stats = statAny(path);
    if (stats?.isFIFO() || stats?.isSocket())
      throw new UserError({
        code: 'unreadable-file',
        file: path,
        message: 'This is a pipe or a socket, and not a file.',
        remedy: 'Remove it.',
      });
    refuseIfLarger(path, stats?.size ?? 0, LIMITS.file);
    return fs.readFileSync(path);
  } catch (error) {
    if (isMissing(error)) return undefined;
    throw error;
  }
}

/**
 * Reads, changes and writes a text file while no other caller, in any process, does. It keeps the encoding, BOM
 * and line ends. `change` gets what `readText` would give, and returns undefined to leave things alone.
 * Resolves to whether the file was written.
 */
export async function updateTextFile(
  absolutePath: string,
  change: (text: string | undefined) => string | undefined | Promise<string | undefined>,
): Promise<boolean> {
  const target = await explained('written', absolutePath, () => followLinks(absolutePath));
  const lock = await explained('written', absolutePath, () => lockFile(target));
  try {
    const bytes = await explained('read', absolutePath, () => readIfPresent(target));
    const before = bytes && decodeText(bytes);
    const changed = await change(before && withoutLoneCr(before));
    const after = changed && withLineEndsOf(before ?? '', changed);
    if (after === undefined || after === before) return false;
    lock.assertHeld();
    await writeFileAtomic(absolutePath, encodeText(after, bytes && detectEncoding(bytes)));
    return true;
  } finally {
    lock.release();
  }
}
