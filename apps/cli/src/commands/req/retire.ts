import { retireRequirement } from '@codecharter/engine/requirements';
import { confirm, requireTerminal } from '../../pathrule/person.js';
import { actorIn, idArg, noteFlag, ReqCommand, reqFlags } from '../../req/req-command.js';

export default class Retire extends ReqCommand {
  static override summary =
    'Retire a requirement, so that it is no longer checked and justifies nothing (a person, on a terminal)';
  static override args = { id: idArg };
  static override flags = { note: noteFlag, ...reqFlags };

  async run(): Promise<void> {
    const { args, flags } = await this.parse(Retire);
    requireTerminal('retire a requirement');
    const decide = (dryRun: boolean): ReturnType<typeof retireRequirement> =>
      this.withRequirements(flags, (open) =>
        retireRequirement(open.trace, { ...open, dryRun }, { ...actorIn(open), id: args.id, note: flags.note }),
      );
    await decide(true);
    if (await confirm(`Retire ${args.id}? Its pins are dropped.`))
      this.show(flags, await decide(false), ({ message }) => message);
    else {
      this.tell('Nothing was changed.');
      process.exitCode = 1;
    }
  }
}
