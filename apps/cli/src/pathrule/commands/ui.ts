import { consoleDescription, consoleFlags, consoleSummary, serveConsole } from '../../console-session.js';
import { PathruleCommand } from '../pathrule-command.js';

export default class Ui extends PathruleCommand {
  static override summary = consoleSummary;
  static override description = consoleDescription;
  static override flags = consoleFlags;

  async run(): Promise<void> {
    const { flags } = await this.parse(Ui);
    await serveConsole({ root: this.root(flags), port: flags.port });
  }
}
