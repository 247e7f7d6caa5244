import { runInNewContext } from 'node:vm';
import { LIMITS, refuseIfLarger, UserError } from '@codecharter/files';

/** Watching the time costs more than reading a command of this length. */
const SHORT_COMMAND = 2000;
const READ_WITHIN_MS = 10_000;

/**
 * Runs `read`, which follows a shell command without a pause, so that no timer could end it. A client that gets no
 * answer from the hook in time runs the command and tells nobody.
 */
export function withinBounds<T>(command: string, read: () => T): T {
  if (command.length <= SHORT_COMMAND) return read();
  refuseIfLarger('The shell command', Buffer.byteLength(command), LIMITS.command, 'Split it.');
  try {
    return runInNewContext('read()', { read }, { timeout: READ_WITHIN_MS });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    const message = `The shell command could not be read within ${READ_WITHIN_MS / 1000} seconds.`;
    throw new UserError({ code: 'command-too-long', message, remedy: 'Split it.' });
  }
}
