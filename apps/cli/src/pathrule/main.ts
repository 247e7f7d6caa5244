import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Config, Errors, flush, Plugin, run, settings } from '@oclif/core';
import { EXIT_USAGE } from './pathrule-command.js';

/** The second command of this package: the same framework, with commands of its own. */
export async function main(args: readonly string[]): Promise<void> {
  settings.enableAutoTranspile = false;
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
  const root = new URL('../..', import.meta.url);
  const { name, version } = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'));
  const oclif = {
    bin: 'pathrule',
    dirname: 'codecharter',
    description: 'Rules that instruct an AI assistant, block its edits and gate the merge',
    commands: './dist/pathrule/commands',
    topicSeparator: ' ' as const,
    additionalHelpFlags: ['-h'],
    topics: {
      rule: { description: 'Write rules, and approve their constraints' },
      mcp: { description: 'Serve the MCP tools' },
    },
  };
  // The package's manifest lists the commands of `codecharter`.
  const plugin = new Plugin({
    root: fileURLToPath(root),
    isRoot: true,
    ignoreManifest: true,
    pjson: { name, version, type: 'module', oclif },
  });
  await plugin.load();
  const config = await Config.load({ root: plugin.root, userPlugins: false, plugins: new Map([[name, plugin]]) });
  try {
    await run([...args], config);
    await flush();
  } catch (error) {
    if (!(error instanceof Errors.CLIError)) throw error;
    process.stderr.write(`Error: ${error.message}. See "pathrule --help".\n`);
    process.exitCode = EXIT_USAGE;
  }
}
