import { declineRequirement } from '@codecharter/engine/requirements';
import { confirm, requireTerminal } from '../../pathrule/person.js';
import { actorIn, idArg, noteFlag, ReqCommand, reqFlags } from '../../req/req-command.js';

export default class Decline extends ReqCommand {
  static override summary = 'Turn down a request for acceptance (a person, on a terminal)';
  static override args = { id: idArg };
  static override flags = { note: noteFlag, ...reqFlags };

  async run(): Promise<void> {
    const { args, flags } = await this.parse(Decline);
    requireTerminal('decline a requirement');
    const decide = (dryRun: boolean): ReturnType<typeof declineRequirement> =>
      this.withRequirements(flags, (open) =>
        declineRequirement(open.trace, { ...open, dryRun }, { ...actorIn(open), id: args.id, note: flags.note }),
      );
    await decide(true);
    if (await confirm(`Decline the request for ${args.id}?`))
      this.show(flags, await decide(false), ({ message }) => message);
    else {
      this.tell('Nothing was changed.');
      process.exitCode = 1;
    }
  }
}
