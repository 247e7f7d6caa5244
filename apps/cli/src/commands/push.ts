import { UserError } from '@codecharter/files';
import { Args, Flags } from '@oclif/core';
import { BaseCommand } from '../base-command.js';

export default class Push extends BaseCommand {
  static override summary = 'Show the `rules pack` command that takes its place';
  static override description = 'There is no portal to push to. Exits with 2, since nothing is published.';
  static override args = { dir: Args.string({ description: 'A folder of rules', ignoreStdin: true }) };
  static override flags = {
    profile: Flags.string({ description: "The profile's name" }),
    version: Flags.string({ description: "The profile's version" }),
    'portal-url': Flags.string({ hidden: true }),
    'api-key': Flags.string({ hidden: true }),
  };

  async run(): Promise<void> {
    const { args, flags } = await this.parse(Push);
    const pack = `codecharter rules pack ${args.dir ?? '<dir>'} --name ${flags.profile ?? '<name>'} --version ${flags.version ?? '<version>'} --out <folder>`;
    throw new UserError({
      code: 'no-portal',
      message: 'Nothing was pushed: there is no portal.',
      remedy: `Run \`${pack}\`, then commit that folder or publish it with npm.`,
    });
  }
}
