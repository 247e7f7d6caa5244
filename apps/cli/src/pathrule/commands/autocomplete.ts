import { completionHelp, completionScript } from '../../completion/script.js';
import { PathruleCommand } from '../pathrule-command.js';

export default class Autocomplete extends PathruleCommand {
  static override summary = completionHelp.summary;
  static override examples = completionHelp.examples;
  static override args = completionHelp.args;

  async run(): Promise<void> {
    const { args } = await this.parse(Autocomplete);
    const script = await completionScript(this.config, args.shell);
    this.result({ script }, [script.trimEnd()]);
  }
}
