import { ConfigCommand, changeFlags, keyArg, localFlag } from '../../config-command.js';

export default class Unset extends ConfigCommand {
  static override summary = 'Remove a key';
  static override args = { key: keyArg };
  static override flags = { ...changeFlags, local: localFlag };

  async run(): Promise<void> {
    const { args, flags } = await this.parse(Unset);
    await this.change(flags, { operation: 'unset', key: args.key, local: flags.local });
  }
}
