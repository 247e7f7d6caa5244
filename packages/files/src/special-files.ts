import { closeSync, constants, fstatSync, openSync, readFileSync, type Stats, statSync } from 'node:fs';
import { LIMITS, refuseIfLarger } from './limits.js';
import { errorCode } from './system-errors.js';

/**
 * While the last stat was that of a pipe or a socket, Node's `realpathSync` follows no links. A linked package that
 * is imported just then is loaded a second time.
 */
function settled<T extends Stats | undefined>(stats: T): T {
  if (stats?.isFIFO() || stats?.isSocket()) statSync(process.execPath, { throwIfNoEntry: false });
  return stats;
}

/** `statSync` for a path that may be a pipe or a socket. Undefined if there is nothing. */
export const statAny = (path: string): Stats | undefined => settled(statSync(path, { throwIfNoEntry: false }));

/** `readFileSync`, but undefined for a pipe, a socket, a device or a folder. `name` is for messages. */
export function readRegularFile(path: string, name = path): Buffer | undefined {
  let descriptor: number;
  try {
    // Opening a named pipe would otherwise wait for a writer.
    descriptor = openSync(path, constants.O_RDONLY | (constants.O_NONBLOCK ?? 0));
  } catch (error) {
    // What Linux and macOS say of a socket.
    if (errorCode(error) === 'ENXIO' || errorCode(error) === 'EOPNOTSUPP') return undefined;
    throw error;
  }
  try {
    const stats = settled(fstatSync(descriptor));
    refuseIfLarger(name, stats.size, LIMITS.file);
    return stats.isFile() ? readFileSync(descriptor) : undefined;
  } finally {
    closeSync(descriptor);
  }
}
