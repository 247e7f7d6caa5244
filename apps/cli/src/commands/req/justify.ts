import { justify, WITNESSES } from '@codecharter/engine/requirements';
import { Flags } from '@oclif/core';
import { EXIT_INCONCLUSIVE } from '../../base-command.js';
import { limitFlag, ReqCommand, reqFlags, targetArg } from '../../req/req-command.js';
import { justificationText } from '../../req/views.js';

export default class Justify extends ReqCommand {
  static override summary = 'Say why a type, member or file exists';
  static override description = 'The answer is justified, not_justified or unknown. Only unknown exits with 2.';
  static override args = { target: targetArg };
  static override flags = {
    witness: Flags.option({
      options: WITNESSES,
      default: 'roots' as const,
      description: 'How much evidence to show',
    })(),
    limit: limitFlag,
    ...reqFlags,
  };

  async run(): Promise<void> {
    const { args, flags } = await this.parse(Justify);
    const { result } = await this.answer(
      flags,
      ({ trace, relative }) => justify(trace, { ...flags, target: relative(args.target) }),
      justificationText,
    );
    if (result === 'unknown') process.exitCode = EXIT_INCONCLUSIVE;
  }
}
