// The commands, arguments and flags of both programs, hidden ones too, without the words of their help.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { repository } from '../bundle/packages.js';

const root = join(repository, 'apps/cli');
const { Plugin, settings } = createRequire(join(root, 'package.json'))('@oclif/core');

const FOLDERS = { codecharter: './dist/commands', pathrule: './dist/pathrule/commands' };

const spaced = (id) => id.replaceAll(':', ' ');

function line(name, input) {
  const { char, aliases = [], options, required, multiple, delimiter, allowNo, hidden, dependsOn, exclusive } = input;
  const traits = [
    ...[char && `-${char}`, ...aliases.map((alias) => `--${alias}`)].map((other) => other && `or ${other}`),
    allowNo && 'negatable',
    required && 'required',
    multiple && 'repeatable',
    delimiter && `split at "${delimiter}"`,
    input.default !== undefined && `default ${input.default}`,
    dependsOn && `needs ${dependsOn.join(' and ')}`,
    exclusive && `not with ${exclusive.join(' or ')}`,
    hidden && 'hidden',
  ].filter(Boolean);
  const value = options ? ` ${options.join('|')}` : input.type === 'option' ? ' <value>' : '';
  return `- \`${name}${value}\`${traits.length > 0 ? ` ${traits.join(', ')}` : ''}`;
}

const flagLines = ({ flags }) =>
  Object.keys(flags)
    .sort()
    .map((name) => line(`--${name}`, flags[name]));

async function reportOf(bin) {
  settings.enableAutoTranspile = false;
  const pjson = { name: bin, version: '0.0.0', type: 'module', oclif: { commands: FOLDERS[bin] } };
  const plugin = new Plugin({ root, pjson, isRoot: true, ignoreManifest: true, errorOnManifestCreate: true });
  await plugin.load();
  const commands = plugin.commands.sort((a, b) => (a.id < b.id ? -1 : 1));
  const shared = flagLines(commands[0]).filter((text) => commands.every((other) => flagLines(other).includes(text)));
  const sections = commands.map((command) => [
    `## ${bin} ${spaced(command.id)}`,
    ...[...command.aliases, ...(command.hiddenAliases ?? [])].map((id) => `- or \`${bin} ${spaced(id)}\``),
    ...Object.values(command.args).map((arg) => line(`<${arg.name}>`, arg)),
    ...(command.strict === false ? ['- further arguments'] : []),
    ...flagLines(command).filter((text) => !shared.includes(text)),
  ]);
  const blocks = [[`# ${bin}`], ['## Every command', ...shared], ...sections];
  return `${blocks.map(([heading, ...lines]) => `${heading}\n\n${lines.join('\n')}`.trim()).join('\n\n')}\n`;
}

export async function commandReports() {
  return { 'codecharter.md': await reportOf('codecharter'), 'pathrule.md': await reportOf('pathrule') };
}
