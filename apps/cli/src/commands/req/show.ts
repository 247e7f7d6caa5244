import { showRequirement } from '@codecharter/engine/requirements';
import { idArg, ReqCommand, reqFlags } from '../../req/req-command.js';
import { detailText } from '../../req/views.js';

export default class Show extends ReqCommand {
  static override summary = 'Show one requirement with its code, criteria and pins';
  static override args = { id: idArg };
  static override flags = reqFlags;

  async run(): Promise<void> {
    const { args, flags } = await this.parse(Show);
    await this.answer(flags, ({ trace }) => showRequirement(trace, args.id), detailText);
  }
}
