// Times `pathrule hook` against `node -e 0` in a workspace with 200 rules, 20 of them strict, and no .ccr constraint.
// Usage: node tooling/benchmarks/hook.js [rounds]. Exits with 1 if a call takes more than 1.6 times as long.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { RuleStore } from '../../packages/pathrule-store/dist/index.js';

const PATHRULE = fileURLToPath(new URL('../../apps/cli/bin/pathrule.js', import.meta.url));
const RULES = 200;
const FOLDERS = 20;
const FILES_PER_FOLDER = 10;
const LIMIT = 1.6;
const rounds = Number(process.argv[2] ?? 41);

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'hook-benchmark-')));
const root = join(scratch, 'workspace');
const code = Array.from(
  { length: 300 },
  (_, line) => `export const value${line} = compute('item ${line}'); // note`,
).join('\n');
const FORMS = [
  { kind: 'identifier', value: 'SERVICE_KEY' },
  { kind: 'import', value: 'lodash' },
  { kind: 'pattern', value: 'console\\.log\\s*\\(' },
  { kind: 'pattern', value: 'http://[\\w.]+' },
];

async function createWorkspace() {
  for (let folder = 0; folder < FOLDERS; folder++) {
    mkdirSync(join(root, `src/area${folder}`), { recursive: true });
    for (let file = 0; file < FILES_PER_FOLDER; file++)
      writeFileSync(join(root, `src/area${folder}/file${file}.ts`), code);
  }
  const store = new RuleStore(root);
  for (let index = 0; index < RULES; index++) {
    const sentence = `Never do thing number ${index} in this part of the code.`;
    const isStrict = index < 20;
    const rule = await store.add({
      name: `Rule number ${index}`,
      body: `- ${sentence}\n- Prefer the helper that the team keeps for this purpose, and say why if you cannot.`,
      path: `/src/area${isStrict ? Math.floor(index / FORMS.length) : index % FOLDERS}`,
      glob: index % 3 === 0 ? '*.ts' : undefined,
      constraints: isStrict
        ? [{ sentence, message: 'Use the helper instead.', form: FORMS[index % FORMS.length] }]
        : [],
    });
    if (isStrict)
      await store.approve({
        rule: rule.id,
        expectedVersion: rule.version,
        constraintId: rule.constraints[0].id,
        by: 'benchmark',
      });
  }
}

const event = (name, rest) => JSON.stringify({ hook_event_name: name, session_id: 'benchmark', cwd: root, ...rest });
const edit = (text) =>
  event('PreToolUse', {
    tool_name: 'Edit',
    tool_input: { file_path: join(root, 'src/area0/file0.ts'), old_string: "compute('item 7')", new_string: text },
  });
const shell = { tool_name: 'Bash', tool_input: { command: 'npm test 2>&1 | tail -5' } };
const CALLS = [
  { name: 'edit, allowed', input: edit('compute(7)') },
  { name: 'edit, denied', input: edit('SERVICE_KEY'), isDenied: true },
  {
    name: 'read',
    input: event('PreToolUse', { tool_name: 'Read', tool_input: { file_path: join(root, 'src/area9/file0.ts') } }),
  },
  { name: 'prompt', input: event('UserPromptSubmit', { prompt: 'Add a cache to src/area3/file2.ts' }) },
  { name: 'before a command', input: event('PreToolUse', shell) },
  { name: 'after a command', input: event('PostToolUse', shell) },
  { name: 'stop', input: event('Stop', {}) },
  { name: 'edit, denied by a pattern', input: edit('console.log(7)'), isDenied: true },
  { name: 'edit, denied through RE2', input: edit("'http://example.com'"), isDenied: true },
];

// Node reads extra certificates at start, which would pad both sides and flatter the ratio.
const env = {
  PATH: process.env.PATH,
  SystemRoot: process.env.SystemRoot,
  CODECHARTER_CACHE_DIR: join(scratch, 'cache'),
};

function time(args, { input = '', isDenied = false, name = 'node' } = {}) {
  const started = performance.now();
  const { stdout, status } = spawnSync(process.execPath, args, { input, env, cwd: root, encoding: 'utf8' });
  const elapsed = performance.now() - started;
  if (status !== 0 || stdout.includes('"deny"') !== isDenied || stdout.includes('systemMessage'))
    throw new Error(`${name} gave the wrong answer: ${stdout}`);
  return elapsed;
}

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

try {
  await createWorkspace();
  const hook = [PATHRULE, 'hook', 'claude-code'];
  for (const call of [...CALLS, ...CALLS]) time(hook, call);
  for (const call of CALLS) {
    // In pairs, so that a busy moment slows both sides alike.
    const pairs = Array.from({ length: rounds }, () => [time(['-e', '0']), time(hook, call)]);
    const ratio = median(pairs.map(([bare, own]) => own / bare));
    const [bare, own] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])).toFixed(1));
    console.log(
      `${call.name.padEnd(26)} ${own} ms against ${bare} ms: ${ratio.toFixed(2)} times${ratio > LIMIT ? ', over the limit' : ''}`,
    );
    if (ratio > LIMIT) process.exitCode = 1;
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
