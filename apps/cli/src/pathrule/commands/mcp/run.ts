import { PathruleCommand } from '../../pathrule-command.js';

export default class Run extends PathruleCommand {
  static override summary = 'Serve the path rule tools over stdio';
  static override description = '"codecharter mcp" is the same server with every tool.';

  async run(): Promise<void> {
    const { flags } = await this.parse(Run);
    const { serve } = await import('@codecharter/mcp-server');
    await serve({ transport: 'stdio', cwd: this.folder(flags), toolsets: ['pathrule'] });
  }
}
