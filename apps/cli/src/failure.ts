import { UserError } from '@codecharter/files';
import { Errors } from '@oclif/core';

/** What the user is told of an error: its message if the input caused it, else that it is a defect. */
export function describeFailure(error: Error): string {
  if (error instanceof UserError || error instanceof Errors.CLIError || 'syscall' in error)
    return /^Config error/.test(error.message) ? error.message : `Error: ${error.message}`;
  if (process.env.CODECHARTER_DEBUG) return error.stack ?? error.message;
  return `Internal error: ${error.message}\nThis is a defect in CodeCharter. Set CODECHARTER_DEBUG=1 to see where it arose.`;
}
