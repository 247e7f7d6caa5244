import { searchRequirements } from '@codecharter/engine/requirements';
import { filterFlags } from '../../req/filter-flags.js';
import { ReqCommand, reqFlags } from '../../req/req-command.js';
import { listText } from '../../req/views.js';

export default class List extends ReqCommand {
  static override summary = 'List the requirements with their status';
  static override flags = { ...filterFlags, ...reqFlags };

  async run(): Promise<void> {
    const { flags } = await this.parse(List);
    await this.answer(flags, ({ trace }) => searchRequirements(trace, flags), listText);
  }
}
