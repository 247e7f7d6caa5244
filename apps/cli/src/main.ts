import { setFlagsFromString } from 'node:v8';
import { execute, settings } from '@oclif/core';

/**
 * A run is too short to repay deep inlining: with V8's defaults, optimising takes more processor time than the
 * analysis does.
 */
const ENGINE_FLAGS = ['--max-inlined-bytecode-size=120', '--max-inlined-bytecode-size-cumulative=250'];

export async function main(args: readonly string[]): Promise<void> {
  for (const flag of ENGINE_FLAGS) setFlagsFromString(flag);
  settings.enableAutoTranspile = false;
  // A reader such as `head` may close the pipe early. That is no error, and must not change the exit code.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
  await execute({ dir: import.meta.url, args: withWorkspaceLast(args) });
}

/** oclif wants the command first, but `--workspace` is global and may come before it. */
function withWorkspaceLast(args: readonly string[]): string[] {
  const count = args[0] === '--workspace' ? 2 : args[0]?.startsWith('--workspace=') ? 1 : 0;
  const rest = args.slice(count);
  const end = rest.includes('--') ? rest.indexOf('--') : rest.length;
  return [...rest.slice(0, end), ...args.slice(0, count), ...rest.slice(end)];
}
