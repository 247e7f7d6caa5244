/** Something about the user's input that they should hear of. */
export interface Problem {
  /** Stable, kebab-case. */
  readonly code: string;
  readonly message: string;
  readonly file?: string;
  readonly line?: number;
  readonly column?: number;
  /** What to do about it. */
  readonly remedy?: string;
}

/** `file:line:column: message remedy`, leaving out what is not known. */
export function describeProblem({ file, line, column, message, remedy }: Problem): string {
  const place = [file, line, column].filter((part) => part !== undefined).join(':');
  return `${place ? `${place}: ` : ''}${message}${remedy ? ` ${remedy}` : ''}`;
}

/** Bad input, as opposed to a defect of ours. Front ends show it without a stack trace. */
export class UserError extends Error {
  override readonly name: string = 'UserError';

  constructor(readonly problem: Problem) {
    super(describeProblem(problem));
  }
}
