import { stripVTControlCharacters } from 'node:util';
import { type Command, Errors } from '@oclif/core';

/** From the wording of oclif's parser to ours. What is not matched stays as it is. */
const REWORDINGS: readonly (readonly [RegExp, string])[] = [
  [/\nSee more help with --help$/, ''],
  [/\n\nNote: .* multiple values\..*$/s, ''],
  [/^The following errors? occurred:\s+/, ''],
  [/^Parsing (--\S+)\s+Expected (.*) but received: (.*)$/, '$1 takes $2, not "$3"'],
  [/^Parsing (--\S+)\s+/, '$1: '],
  [/^Expected (--[\w-]+)=(.*) to be one of: /, '$1 cannot be "$2". Use one of: '],
  [/^Expected (.*) to be one of: /, 'The argument cannot be "$1". Use one of: '],
  [/^Flag (--\S+) expects a value/, '$1 needs a value'],
  [/^Nonexistent flags?: /, 'There is no flag '],
  [/^Missing 1 required arg:\n(\S+) +/, 'The argument <$1> is missing: '],
  [/Missing required flag /g, 'This command needs --'],
  [/All of the following must be provided when using (--[\w-]+): /g, '$1 needs '],
  [/(--[\w-]+)=.* cannot also be provided when using (--[\w-]+)/g, '$1 and $2 do not go together'],
  [/([^.\n])\n {2}(?=--|This)/g, '$1. '],
  [/\.?\s*$/, '.'],
];

/** An error of the flag parser, with a remedy. */
export async function reworded(error: Error, command: Command): Promise<Error> {
  if (!(error instanceof Errors.CLIError)) return error;
  const { baseFlags, flags } = command.constructor as typeof Command;
  const known = Object.entries({ ...baseFlags, ...flags }).flatMap(([name, { hidden }]) => (hidden ? [] : name));
  const unknown = /^Nonexistent flag: --([^=\s]+)/.exec(error.message)?.[1];
  const [near] = unknown === undefined ? [] : (await import('@codecharter/dsl')).didYouMean(unknown, known, 1);
  const help = `See \`${command.config.bin} ${command.id?.replaceAll(':', ' ')} --help\`.`;
  const message = REWORDINGS.reduce(
    (text, [pattern, replacement]) => text.replace(pattern, replacement),
    stripVTControlCharacters(error.message),
  );
  return new Errors.CLIError(`${message} ${near === undefined ? help : `Did you mean --${near}?`}`);
}
