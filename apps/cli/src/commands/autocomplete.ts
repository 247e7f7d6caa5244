import { BaseCommand } from '../base-command.js';
import { completionHelp, completionScript } from '../completion/script.js';

export default class Autocomplete extends BaseCommand {
  static override summary = completionHelp.summary;
  static override examples = completionHelp.examples;
  static override args = completionHelp.args;

  async run(): Promise<void> {
    const { args } = await this.parse(Autocomplete);
    this.print(await completionScript(this.config, args.shell));
  }
}
