import { getConfigValue } from '@codecharter/engine/config';
import { ConfigCommand, keyArg, readFlags, scopeFlag } from '../../config-command.js';

export default class Get extends ConfigCommand {
  static override summary = "Print a key's value, or a parameter's default";
  static override args = { key: keyArg };
  static override flags = { ...readFlags, scope: scopeFlag };

  async run(): Promise<void> {
    const { args, flags } = await this.parse(Get);
    const result = await getConfigValue(await this.workspaceOf(flags), args.key, { scope: flags.scope });
    if (flags.format === 'json') this.printJson(result);
    else if (result.value === undefined) this.tell(`${result.key} is not set.`);
    else this.print(result.value);
    if (result.value === undefined) process.exitCode = 1;
  }
}
