import { count } from '@codecharter/files';
import { Args, Flags } from '@oclif/core';
import { AuthoringCommand } from './authoring-command.js';
import { formatFlag } from './base-command.js';
import { table } from './terminal.js';

/** `restore`, `update` and `verify`. Nothing is downloaded and nothing is locked, so all three come to one check. */
export abstract class SourcesCommand extends AuthoringCommand {
  static override description =
    'Profiles are built in, local, or installed by npm, so there is nothing to download. Exits with 2 if a source is missing, damaged or of another version, or a rule is broken.';

  static override args = {
    target: Args.string({ description: 'A path in the workspace (default: the working folder)', ignoreStdin: true }),
  };

  static override flags = {
    format: formatFlag,
    'portal-url': Flags.string({ hidden: true }),
    'api-key': Flags.string({ hidden: true }),
  };

  async run(): Promise<void> {
    const { args, flags } = await this.parse(SourcesCommand);
    const { checkSources } = await this.authoring();
    const result = await this.withEngine({}, ({ engine }) =>
      checkSources(engine, this.existingLocation(flags, args.target)),
    );
    const rows = result.sources.map((source) => [
      source.declaredIdentity,
      source.isResolved ? source.identity : 'unresolved',
      String(source.configuredCount ?? ''),
    ]);
    if (flags.format === 'json') this.printJson(result);
    else if (rows.length > 0) {
      this.print(table(['Declared', 'Found', 'Rules'], rows));
      if (result.inconclusive.length === 0)
        this.print(`\nEvery source is in place: ${count(result.ruleCount, 'rule')}.`);
    }
    this.tellCaveats(result);
  }
}
