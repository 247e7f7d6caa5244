import { fileURLToPath } from 'node:url';
import { jest } from '@jest/globals';
import { type Command, Config, settings } from '@oclif/core';

settings.enableAutoTranspile = false;
const config = await Config.load({ root: fileURLToPath(new URL('../..', import.meta.url)), userPlugins: false });

/**
 * Runs a command without the cost of a process. `module` is its path below `src`.
 * With `asStranger`, root gives up its right to read everything.
 */
export async function runCommand(module: string, args: string[], { asStranger = false } = {}) {
  const command: typeof Command = (await import(`../../src/${module}.js`)).default;
  let output = '';
  const spies = [process.stdout, process.stderr].map((stream) =>
    jest.spyOn(stream, 'write').mockImplementation((text) => {
      output += text;
      return true;
    }),
  );
  const isRoot = process.geteuid?.() === 0;
  try {
    process.exitCode = 0;
    if (asStranger && isRoot) process.seteuid?.(65534);
    await Reflect.apply(command.run, command, [args, config]);
    return { status: Number(process.exitCode), output };
  } finally {
    if (isRoot) process.seteuid?.(0);
    for (const spy of spies) spy.mockRestore();
    process.exitCode = 0;
  }
}
