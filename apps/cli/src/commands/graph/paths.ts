import { GRAPH_LEVELS } from '@codecharter/engine/graph';
import { Flags } from '@oclif/core';
import { GraphCommand, graphArgs, graphFlags, targetFlag } from '../../graph-command.js';

export default class Paths extends GraphCommand {
  static override summary = 'Decide whether one node reaches another, and only through a third';
  static override args = graphArgs;
  static override flags = {
    from: targetFlag({ required: true, description: 'Where paths start' }),
    to: targetFlag({ required: true, description: 'Where they end' }),
    'must-pass-through': targetFlag({ description: 'What every path must visit' }),
    level: Flags.option({ options: [...GRAPH_LEVELS, 'methods'] as const, description: 'What a node is' })(),
    'max-nodes': Flags.integer({
      min: 1,
      description: 'Give up as undecided after visiting this many nodes',
      helpValue: '<n>',
    }),
    ...graphFlags,
  };

  async run(): Promise<void> {
    const parsed = await this.parse(Paths);
    const { from, to, level, 'must-pass-through': mustPassThrough, 'max-nodes': maxNodes } = parsed.flags;
    await this.answer(parsed, { query: 'paths', from, to, mustPassThrough, level, maxNodes });
  }
}
