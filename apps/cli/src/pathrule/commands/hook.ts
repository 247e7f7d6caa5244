import { Errors } from '@oclif/core';
import { clientArg } from '../flags.js';
import { PathruleCommand } from '../pathrule-command.js';

/** Only the help. A call that names a client goes from `bin/pathrule.js` straight to the hook bundle. */
export default class Hook extends PathruleCommand {
  static override summary = "Answer one call of a client's hook";
  static override description =
    "Reads the client's JSON from stdin, and answers in its dialect. Installed hooks run this.";
  static override args = { client: clientArg };

  async run(): Promise<void> {
    await this.parse(Hook);
    throw new Errors.CLIError('Name the client first, as in "pathrule hook codex".');
  }
}
