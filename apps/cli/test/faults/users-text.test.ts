import { chmodSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { ENV } from '../pathrule/run-pathrule.js';
import { git, SDK_PROJECT, scratch, writeFiles } from '../run-cli.js';
import { run, STORED, storedWorkspace } from '../stored-workspace.js';
import { IS_EXHAUSTIVE } from './exhaustive.js';

// Windows allows neither these file names nor a script in place of a program.
const describeOnPosix = process.platform === 'win32' ? describe.skip : describe;

describeOnPosix('text from code, paths and rules stays text', () => {
  const TEXT = '=ODD\x1b[2J\x9b\u202e<img>|[a](b)';
  const quoted = JSON.stringify(TEXT);
  const root = storedWorkspace({
    [`web/${TEXT}\n::error::.ts`]: `import { price } from './price';\n/** @satisfies-req ODD-1 */\nexport class OddManager { a = price(1); } // ${TEXT}`,
    [`src/${TEXT}.txt`]: `double ${TEXT}`,
    'rules/odd.ccr': `@name "${TEXT}"\n@category "${TEXT}"\n@description "${TEXT}"\n@message "${TEXT}"\nTypes.Where(t => t.Name == "OddManager")`,
    'rules/odd.spec.md': `## misses\n### ${TEXT}\n\`\`\`ts\nclass OddManager {}\n\`\`\``,
    'drafts/broken.ccr': `Types ${TEXT}`,
    'docs/odd.req.md': `# ODD-1: ${TEXT.replace(/[<[]/g, '\\$&')}\n\n${TEXT}\n`,
    '.pathrule/rules/odd.md': `---\nname: ${quoted}\npath: /\n---\n${TEXT}\n`,
    '.codecharter/config.yml': `${STORED['.codecharter/config.yml']?.replace('"**/Migrations/**"', quoted)}`,
    '.mcp.json': `{ "mcpServers": {\n// ${TEXT}\n} }`,
    'odd.lcov': `SF:src/Shop/Invoice.cs\nDA:20,0\nend_of_record\nSF:${TEXT}.ts\nDA:1,0\nend_of_record\n`,
  });

  const always = [
    'codecharter analyze --output console --output json --output sarif --output github-annotations --output gitlab',
    'codecharter config add exclude x --dry-run',
    'codecharter graph export --level types --format json',
    'codecharter graph export --level types --format mermaid',
    'codecharter req report --format markdown',
    'codecharter req report --format csv',
    'pathrule check --json',
  ];
  const others = [
    ...['console', 'json', 'markdown', 'github-annotations'].map(
      (name) => `codecharter coverage --report odd.lcov --output ${name}`,
    ),
    ...['text', 'dot'].map((format) => `codecharter graph export --level types --format ${format}`),
    ...['html', 'json'].map((format) => `codecharter req report --format ${format}`),
    ...[
      'query Types',
      'rules list',
      'rules explain odd',
      'rules try rules/odd.ccr',
      'validate drafts/broken.ccr',
      'test rules/odd.ccr',
      'config list',
      'req show ODD-1',
      'req list',
    ].flatMap((command) => [`codecharter ${command}`, `codecharter ${command} --format json`]),
    'codecharter mcp install --client claude-code --dry-run',
    ...[
      'check',
      'rule list',
      'rule read odd',
      'context web',
      'search odd',
      'sync --dry-run',
      'rule list --json',
      `rule read x${TEXT} --json`,
    ].map((command) => `pathrule ${command}`),
    `pathrule ${TEXT}`,
  ];

  test.each(IS_EXHAUSTIVE ? [...always, ...others] : always)('%j', (command) => {
    const { output, stdout, json } = run(root, command);
    expect(output).toContain('ODD');
    expect(output.match(/.{0,40}([^\P{Cc}\n\t\r]|\p{Bidi_Control}|\r(?!\n))/gu)).toBeNull();
    if (command.endsWith('json')) expect(JSON.stringify(json())).toContain('\u202e');
    if (/(markdown|mermaid)$/.test(command)) expect(stdout).not.toMatch(/(?<!\\)(<img|\[a\]\()/);
    if (command.endsWith('html')) expect(stdout).not.toContain('<img');
    if (command.endsWith('csv')) expect(stdout).toContain(",'=ODD");
    expect(output).not.toMatch(/^\s*::error::\.ts/m);
  });
});

describeOnPosix('what starts with a dash is never an option of another program', () => {
  /** A stand-in for the program, which notes its arguments and then does `rest`. */
  function spyOn(program: string, rest = '') {
    const bin = scratch({ log: '' });
    writeFiles(bin, { [program]: `#!/bin/sh\nprintf '%s\\n' "$@" >> '${bin}/log'\n${rest}` });
    chmodSync(join(bin, program), 0o755);
    return {
      env: { PATH: bin + delimiter + ENV.PATH },
      args: () => readFileSync(join(bin, 'log'), 'utf8').split('\n'),
    };
  }

  const REF = '--output=odd';
  const always = [`codecharter analyze --git-ref=HEAD...${REF}`, `pathrule check --base=${REF}`];
  const others = [
    ...[REF, `${REF}..HEAD`, `HEAD..${REF}`].map((range) => `codecharter analyze --git-ref=${range}`),
    `codecharter coverage --skip-tests --git-ref=${REF}`,
    `codecharter coverage --affected-by=${REF} --git-ref=${REF}`,
    `codecharter req check --git-ref=${REF}`,
    `codecharter graph diff --base=${REF}`,
  ];
  test.each(IS_EXHAUSTIVE ? [...always, ...others] : always)('%s', (command) => {
    const root = storedWorkspace();
    git(root, 'init');
    git(root, 'commit', '--allow-empty', '-m', 'First');
    const spy = spyOn('git', `PATH='${process.env.PATH}' exec git "$@"`);
    const { status, output } = run(root, command, spy.env);
    expect(output).toContain(`"${REF}" names no commit`);
    expect(status).toBeGreaterThan(1);
    expect(spy.args()).toContain('rev-parse');
    expect(spy.args().filter((argument) => argument.includes(REF))).toEqual([]);
  });

  test('dotnet gets whole paths', () => {
    const project = SDK_PROJECT.replace('</PropertyGroup>', '<IsTestProject>true</IsTestProject></PropertyGroup>');
    const root = scratch({ '--odd.csproj': project, 'A.cs': 'class A {}' });
    const spy = spyOn('dotnet');
    run(root, 'codecharter coverage --results-root=--odd', spy.env);
    expect(spy.args().filter((argument) => argument.includes('--odd'))).toEqual([
      join(root, '--odd.csproj'),
      expect.stringContaining(join(root, '--odd', 'codecharter-run-')),
    ]);
  });
});
