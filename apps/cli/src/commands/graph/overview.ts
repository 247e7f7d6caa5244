import { GraphCommand, graphArgs, graphFlags, levelFlag, topFlag } from '../../graph-command.js';

export default class Overview extends GraphCommand {
  static override summary = 'Show the parts and the heaviest edges between them';
  static override args = graphArgs;
  static override flags = { level: levelFlag, top: topFlag, ...graphFlags };

  async run(): Promise<void> {
    const parsed = await this.parse(Overview);
    const { level, top } = parsed.flags;
    await this.answer(parsed, { query: 'overview', level, top });
  }
}
