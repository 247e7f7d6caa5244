import { ConfigCommand, entryArgs, entryFlags } from '../../config-command.js';

export default class Add extends ConfigCommand {
  static override summary = 'Add an entry to a list';
  static override args = entryArgs;
  static override flags = entryFlags;

  async run(): Promise<void> {
    const { args, flags } = await this.parse(Add);
    const { local, path, match, 'in-namespace': inNamespace } = flags;
    await this.change(flags, { operation: 'add', ...args, local, path, match, inNamespace });
  }
}
