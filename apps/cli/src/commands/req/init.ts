import { resolve } from 'node:path';
import { writeAttributes } from '@codecharter/engine/requirements';
import { Args } from '@oclif/core';
import { dryRunFlag, ReqCommand, reqFlags } from '../../req/req-command.js';

export default class Init extends ReqCommand {
  static override summary = 'Write the C# classes for [Satisfies] and [Covers]';
  static override args = {
    folder: Args.directory({
      exists: true,
      ignoreStdin: true,
      description: 'Where to (default: the project that most others reference)',
    }),
  };
  static override flags = { 'dry-run': dryRunFlag, ...reqFlags };

  async run(): Promise<void> {
    const { args, flags } = await this.parse(Init);
    const written = await this.withRequirements(flags, (open) =>
      writeAttributes(open.trace, open, args.folder && open.relative(resolve(args.folder))),
    );
    this.show(flags, written, ({ file, isWritten }) =>
      [
        `${isWritten ? 'Created' : 'The classes belong in'} ${file}`,
        'With "using CodeCharter.Requirements;", put [Satisfies("BILL-7")] on a type or member and [Covers("BILL-7.1")] on a test.',
      ].join('\n'),
    );
  }
}
