import { UserError } from '@codecharter/files';

/** Throws a `UserError` unless the value is 1, 2, 3, ... */
export function requireCount(what: string, value: number): void {
  if (Number.isInteger(value) && value >= 1) return;
  throw new UserError({
    code: 'invalid-argument',
    message: `${what} is ${value}.`,
    remedy: 'Give a whole number, 1 or more.',
  });
}
