import { ConfigCommand, entryArgs, entryFlags } from '../../config-command.js';

export default class Remove extends ConfigCommand {
  static override summary = 'Remove an entry from a list';
  static override args = entryArgs;
  static override flags = entryFlags;

  async run(): Promise<void> {
    const { args, flags } = await this.parse(Remove);
    const { local, path, match, 'in-namespace': inNamespace } = flags;
    await this.change(flags, { operation: 'remove', ...args, local, path, match, inNamespace });
  }
}
