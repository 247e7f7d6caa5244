import { GraphCommand, graphArgs, graphFlags, levelFlag, targetFlag, topFlag } from '../../graph-command.js';

export default class Impact extends GraphCommand {
  static override summary = 'Show all that depends on a type, or how one type does';
  static override args = graphArgs;
  static override flags = {
    target: targetFlag({ required: true, description: 'What would change' }),
    source: targetFlag({ description: 'Show the shortest paths from here to the target' }),
    level: levelFlag,
    top: topFlag,
    ...graphFlags,
  };

  async run(): Promise<void> {
    const parsed = await this.parse(Impact);
    const { target, source, level, top } = parsed.flags;
    await this.answer(parsed, { query: 'impact', target, source, level, top });
  }
}
