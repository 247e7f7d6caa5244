import { GraphCommand, graphArgs, graphFlags, levelFlag } from '../../graph-command.js';

export default class Export extends GraphCommand {
  static override summary = 'Print the whole graph';
  static override args = graphArgs;
  static override flags = { level: levelFlag, ...graphFlags };

  async run(): Promise<void> {
    const parsed = await this.parse(Export);
    await this.answer(parsed, { query: 'export', level: parsed.flags.level });
  }
}
