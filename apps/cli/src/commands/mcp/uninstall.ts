import { unregisterServer } from '@codecharter/clients';
import { BaseCommand } from '../../base-command.js';
import { thisMachine } from '../../machine.js';
import { registrationFlags } from '../../registration-flags.js';

export default class Uninstall extends BaseCommand {
  static override summary = "Remove the MCP server from an AI client's configuration";
  static override examples = ['<%= config.bin %> mcp uninstall --client cursor'];
  static override flags = registrationFlags;

  async run(): Promise<void> {
    const { flags } = await this.parse(Uninstall);
    const { client, scope, 'dry-run': dryRun } = flags;
    const { file, status, diff } = await unregisterServer({
      client,
      scope,
      root: this.location(flags).path,
      machine: thisMachine(),
      dryRun,
    });
    if (flags.format === 'json') this.printJson({ file, status, diff });
    else if (status === 'unchanged') this.print(`${file} has no codecharter entry.`);
    else this.print(dryRun ? diff : `Removed codecharter from ${file}.`);
  }
}
