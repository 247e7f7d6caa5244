import { UserError } from '@codecharter/files';
import { Errors } from '@oclif/core';

/** What the user is told of an error: its message if the input caused it, else that it is a defect. */
export function describeFailure(error: Error): string {
  if (error instanceof UserError || error instanceof Errors.CLIError || 'syscall' in error)
    return /^Config error/.test(error.message) ? error.message : `Error: ${error.message}`;
  if (process.env.CODECHARTER_DEBUG) return error.stack ?? error.message;
  return `Internal error: ${error.message}\nThis is a defect in CodeCharter. Set CODECHARTER_DEBUG=1 to see where it arose.`;
}

/** Read from the raw arguments, since they may be what cannot be parsed. */
export function asksForJson(args: readonly string[]): boolean {
  return args.some(
    (arg, index) =>
      arg === '--json' ||
      /^--(format|output)=json$/.test(arg) ||
      (/^--(format|output)$/.test(arg) && args[index + 1] === 'json'),
  );
}

export function failureAsJson(error: Error): { error: string; message: string } {
  const { message } = error;
  if (error instanceof UserError) return { error: error.problem.code, message };
  if (error instanceof Errors.CLIError) return { error: 'invalid-arguments', message };
  return { error: 'syscall' in error ? 'system-error' : 'internal-error', message };
}
