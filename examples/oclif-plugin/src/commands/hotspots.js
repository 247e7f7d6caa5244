import { resolve } from 'node:path';
import { Args, Command, Flags } from '@oclif/core';

export default class Hotspots extends Command {
  static summary = 'List the files with the most findings';
  static args = { target: Args.string({ description: 'What to analyse', default: '.', ignoreStdin: true }) };
  static flags = { max: Flags.integer({ description: 'Exit with 1 if a file has more findings than this', min: 0 }) };

  async run() {
    const { args, flags } = await this.parse(Hotspots);
    // Imported here, since this file is loaded whichever command is run.
    const { analyze } = await import('@codecharter/engine');
    const { findings, inconclusive } = await analyze({ path: resolve(args.target), profiles: ['acme-plugin'] });
    if (inconclusive.length > 0) this.error(inconclusive.map(({ text }) => text).join('\n'));

    const counts = new Map();
    for (const { filePath = '(no file)' } of findings) counts.set(filePath, (counts.get(filePath) ?? 0) + 1);
    const worstFirst = [...counts].sort(([, a], [, b]) => b - a);
    for (const [file, count] of worstFirst.slice(0, 10)) this.log(`${count}\t${file}`);
    if (worstFirst.some(([, count]) => count > (flags.max ?? Infinity))) this.exit(1);
  }
}
