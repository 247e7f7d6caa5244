import type { Severity } from '@codecharter/engine';
import { Errors, Flags } from '@oclif/core';

const SEVERITIES: ReadonlyMap<string, Severity> = new Map([
  ['info', 'info'],
  ['warn', 'warn'],
  ['warning', 'warn'],
  ['error', 'error'],
]);

export const severityFlag = Flags.custom<Severity>({
  helpValue: 'info|warn|error',
  parse: async (text) => {
    const severity = SEVERITIES.get(text.toLowerCase());
    if (!severity) throw new Errors.CLIError(`There is no severity "${text}". Use info, warn or error.`);
    return severity;
  },
});
