import { UserError } from '@codecharter/files';

export type RuleErrorCode = 'not_found' | 'duplicate' | 'conflict' | 'invalid_args' | 'permission_denied';

/** A refusal with a code and details that a program can act on. */
export class RuleError extends UserError {
  constructor(
    code: RuleErrorCode,
    message: string,
    readonly detail: Readonly<Record<string, unknown>> = {},
  ) {
    super({ code, message });
  }
}

export const invalid = (reason: string, message: string): RuleError =>
  new RuleError('invalid_args', message, { reason });
