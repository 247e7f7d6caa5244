import { validateConfig } from '@codecharter/engine/config';
import { describeProblem } from '@codecharter/files';
import { EXIT_INCONCLUSIVE } from '../../base-command.js';
import { ConfigCommand, readFlags } from '../../config-command.js';

export default class Validate extends ConfigCommand {
  static override summary = 'Check the config against its format, the active rules and the disk';

  static override flags = readFlags;

  async run(): Promise<void> {
    const { flags } = await this.parse(Validate);
    const workspace = await this.workspaceOf(flags);
    const checked = await validateConfig(workspace);
    const errors = [...checked.errors, ...workspace.sourceProblems];
    if (errors.length > 0) process.exitCode = EXIT_INCONCLUSIVE;
    if (flags.format === 'json') return this.printJson({ ...checked, isValid: errors.length === 0, errors });
    this.tellCaveats({ warnings: checked.notices, inconclusive: [] });
    for (const error of errors) this.tell(`Error: ${describeProblem(error)}`);
    if (errors.length === 0)
      this.print(`${checked.files.join(', ')}: valid, with ${workspace.rules.length} active rules.`);
  }
}
