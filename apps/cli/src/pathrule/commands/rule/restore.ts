import { allowDuplicateFlag, ruleArg } from '../../flags.js';
import { PathruleCommand } from '../../pathrule-command.js';

export default class Restore extends PathruleCommand {
  static override summary = 'Bring back a deleted rule';
  static override args = { rule: ruleArg };
  static override flags = { 'allow-duplicate': allowDuplicateFlag };

  async run(): Promise<void> {
    const { args, flags } = await this.parse(Restore);
    const rule = await this.store(flags).restore(args.rule, { allowDuplicate: flags['allow-duplicate'] });
    this.result(rule, [`Restored "${rule.name}" (${rule.enforcement}).`]);
  }
}
