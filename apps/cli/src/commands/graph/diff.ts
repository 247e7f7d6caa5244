import { Flags } from '@oclif/core';
import { GraphCommand, graphArgs, graphFlags, levelFlag, topFlag } from '../../graph-command.js';

export default class Diff extends GraphCommand {
  static override summary = 'Compare the graph of two git revisions';
  static override args = graphArgs;
  static override flags = {
    base: Flags.string({ required: true, description: 'The earlier revision', helpValue: '<ref>' }),
    head: Flags.string({ description: 'The later revision (default: the working tree)', helpValue: '<ref>' }),
    level: levelFlag,
    top: topFlag,
    ...graphFlags,
  };

  async run(): Promise<void> {
    const parsed = await this.parse(Diff);
    const { base, head, level, top } = parsed.flags;
    await this.answer(parsed, { query: 'diff', base, head, level, top });
  }
}
