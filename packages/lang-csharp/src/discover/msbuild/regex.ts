import { runInNewContext } from 'node:vm';
import { Unevaluable } from './syntax.js';

const WATCHDOG_MILLISECONDS = 2000;

/** Applies a project's .NET pattern to `text`. One that is invalid, too large or too slow is `Unevaluable`. */
export function withRegex<T>(
  {
    text,
    pattern = '',
    options = '',
    flags = '',
  }: { text: string; pattern?: string; options?: string; flags?: string },
  use: (regex: RegExp) => T,
): T {
  // A repeated group that itself repeats can take exponential time, which only a short text keeps small.
  if (text.length > 20 && /[*+}|][^()*+}|]*\)+[*+{]/.test(pattern)) throw new Unevaluable();
  // These escapes mean something else in JavaScript.
  if (/\\[AZzGpP]/.test(pattern)) throw new Unevaluable();
  const ignoresCase = pattern.startsWith('(?i)') || /IgnoreCase/i.test(options);
  // V8 compiles a pattern when it is first used, so that can fail too.
  const run = (): T => use(new RegExp(pattern.replace(/^\(\?i\)/, ''), flags + (ignoresCase ? 'i' : '')));
  try {
    return runInNewContext('run()', { run }, { timeout: WATCHDOG_MILLISECONDS });
  } catch {
    throw new Unevaluable();
  }
}
