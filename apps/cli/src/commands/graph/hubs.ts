import { HUB_ORDERS } from '@codecharter/engine/graph';
import { Flags } from '@oclif/core';
import { GraphCommand, graphArgs, graphFlags, levelFlag, topFlag } from '../../graph-command.js';

export default class Hubs extends GraphCommand {
  static override summary = 'Rank the most coupled nodes';
  static override args = graphArgs;
  static override flags = {
    by: Flags.option({ options: HUB_ORDERS, description: 'What to rank by (default: fan-in)' })(),
    level: levelFlag,
    top: topFlag,
    ...graphFlags,
  };

  async run(): Promise<void> {
    const parsed = await this.parse(Hubs);
    const { by, level, top } = parsed.flags;
    await this.answer(parsed, { query: 'hubs', by, level, top });
  }
}
