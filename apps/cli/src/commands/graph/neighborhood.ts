import { Flags } from '@oclif/core';
import { GraphCommand, graphArgs, graphFlags, levelFlag, targetFlag, topFlag } from '../../graph-command.js';

export default class Neighborhood extends GraphCommand {
  static override summary = 'Show a type with its members, and its neighbours in both directions';
  static override args = graphArgs;
  static override flags = {
    target: targetFlag({ required: true, description: 'The node in the middle' }),
    depth: Flags.integer({ min: 1, description: 'How many edges away to look (default: 1)', helpValue: '<n>' }),
    level: levelFlag,
    top: topFlag,
    ...graphFlags,
  };

  async run(): Promise<void> {
    const parsed = await this.parse(Neighborhood);
    const { target, depth, level, top } = parsed.flags;
    await this.answer(parsed, { query: 'neighborhood', target, depth, level, top });
  }
}
