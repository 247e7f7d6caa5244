import type { Command, Interfaces } from '@oclif/core';

const PLAIN_WORD = /^[\w:.@/-]+$/;

const quoted = (words: Iterable<string>): string =>
  `'${[...new Set(words)].filter((word) => PLAIN_WORD.test(word)).join(' ')}'`;

function casesOf(id: string, commands: readonly Command.Loadable[]): string[] {
  const command = commands.find((candidate) => candidate.id === id);
  const prefix = id === '' ? '' : `${id}:`;
  const children = commands
    .filter((child) => child.id.startsWith(prefix))
    .map((child) => child.id.slice(prefix.length).replace(/:.*/, ''));
  const flags = Object.values(command?.flags ?? {}).filter(({ hidden }) => !hidden);
  const values = flags.flatMap((flag) =>
    flag.type === 'option' && PLAIN_WORD.test(flag.name)
      ? [`      --${flag.name}) words=${quoted(flag.options ?? [])} ;;`]
      : [],
  );
  const choices = Object.values(command?.args ?? {}).flatMap(({ options }) => options ?? []);
  return [
    `    '${id}')`,
    `      words=${quoted([...children, ...choices])} flags=${quoted([...flags.map(({ name }) => `--${name}`), '--help'])}`,
    ...(values.length > 0 ? ['      case $previous in', ...values, '      esac'] : []),
    '      ;;',
  ];
}

/** The script of @oclif/plugin-autocomplete turns off the completion of file names, and knows only a command's first flag. */
export function bashCompletion({ bin, commands: all }: Interfaces.Config): string {
  const commands = all.filter(({ hidden, id }) => !hidden && PLAIN_WORD.test(id));
  const ids = new Set(
    commands.flatMap(({ id }) => id.split(':').map((_, index, words) => words.slice(0, index + 1).join(':'))),
  );
  return `_${bin}_complete() {
  local current=\${COMP_WORDS[COMP_CWORD]} previous=\${COMP_WORDS[COMP_CWORD-1]}
  local known=${quoted(ids)}
  local id='' word words='' flags='' IFS=$' \\t\\n'
  for word in "\${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    if [[ " $known " == *" \${id:+$id:}$word "* ]]; then id=\${id:+$id:}$word; elif [[ $id ]]; then break; fi
  done
  case $id in
${['', ...ids].flatMap((id) => casesOf(id, commands)).join('\n')}
  esac
  [[ $current == -* ]] && words=$flags
  COMPREPLY=($(compgen -W "$words" -- "$current"))
}
complete -o default -F _${bin}_complete ${bin}
`;
}
