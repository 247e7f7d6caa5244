import { Flags } from '@oclif/core';
import { BaseCommand } from '../base-command.js';

export default class Lsp extends BaseCommand {
  static override summary = 'Serve findings and rule editing to an editor';
  static override description =
    'Speaks the Language Server Protocol on stdin and stdout. Each file belongs to the nearest workspace above it.';
  static override examples = ['<%= config.bin %> lsp --stdio'];
  static override flags = {
    stdio: Flags.boolean({ description: 'The only transport; accepted because editors pass it' }),
    clientProcessId: Flags.integer({ hidden: true, description: 'The server ends when this process does' }),
  };

  async run(): Promise<void> {
    await this.parse(Lsp);
    const { serve } = await import('@codecharter/language-server');
    serve(process.stdin, process.stdout);
  }
}
