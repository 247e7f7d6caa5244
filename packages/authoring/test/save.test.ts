import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { diskFiles, walkFiles } from '@codecharter/files';
import { expect, test } from '@jest/globals';
import { type SaveOptions, saveRule } from '../src/index.js';
import { configFile, open, QUERY, rule, scratch } from './workspace.js';

const draft = { text: rule('No static types!') };
const declared = configFile('rules: [lint, more]');

test('saves a rule and its spec into the first folder, named after @name', async () => {
  const root = scratch(declared);
  expect(await saveRule(await open(root), { rule: draft, spec: '## hits' })).toEqual({
    id: 'no-static-types',
    path: 'lint/no-static-types.ccr',
    specPath: 'lint/no-static-types.spec.md',
    isReplacement: false,
    warnings: [],
  });
  expect((await open(root)).ruleSet.rules).toMatchObject([{ id: 'no-static-types', text: draft.text }]);
});

test.each<[string, Record<string, string>, Partial<SaveOptions>, string]>([
  ['a broken rule', declared, { rule: { text: 'Types.Where(t => t.Nope)' }, id: 'a' }, 'not saved'],
  [
    'a rule that selects no element',
    declared,
    { rule: { text: 'from t in Types select t.Name' }, id: 'a' },
    'not saved',
  ],
  ['no config', {}, {}, '`codecharter config init`'],
  ['no declared folder', configFile('profiles: [recommended]'), {}, '`codecharter config add rules <folder>`'],
  ['a declared folder that is a file', { ...declared, lint: '' }, {}, 'is a file'],
  ['a declared folder outside the workspace', configFile('rules: [../lint]'), {}, 'outside the workspace'],
  ['an existing rule', { ...declared, 'lint/no-static-types.ccr': QUERY }, {}, '--overwrite'],
  [
    'that rule in another place and spelling',
    { ...declared, 'lint/old/No-Static-Types.cgr': QUERY },
    {},
    'lint/old/No-Static-Types.cgr exists',
  ],
  ['an existing spec', { ...declared, 'lint/a.spec.md': 'mine' }, { id: 'a', spec: 'new' }, 'lint/a.spec.md exists'],
  ['no id', declared, { rule: { text: QUERY } }, 'has no id'],
  ...['../a', '..\\a', 'a/b', '/a', 'C:a', '..', '.hidden', 'nul', 'a\0'].map(
    (id): [string, typeof declared, { id: string }, string] => [
      `the id ${JSON.stringify(id)}`,
      declared,
      { id },
      'plain file name',
    ],
  ),
])('refuses %s, and writes nothing', async (_name, files, options, message) => {
  const outer = scratch(
    Object.fromEntries(Object.entries({ ...files, 'A.cs': '' }).map(([path, text]) => [`repo/${path}`, text])),
  );
  const contents = async () =>
    (await walkFiles(diskFiles(outer), '')).map((path) => [path, readFileSync(join(outer, path), 'utf8')]);
  const before = await contents();
  await expect(saveRule(await open(join(outer, 'repo')), { rule: draft, ...options })).rejects.toThrow(message);
  expect(await contents()).toEqual(before);
});

test('refuses a folder that links out of the workspace', async () => {
  const [root, elsewhere] = [scratch(declared), scratch({})];
  symlinkSync(elsewhere, join(root, 'lint'), 'junction');
  await expect(saveRule(await open(root), { rule: draft })).rejects.toThrow('outside the workspace');
  expect(readdirSync(elsewhere)).toEqual([]);
});

test('overwrite replaces the rule where it lies', async () => {
  const root = scratch({ ...declared, 'lint/old/a.ccr': QUERY });
  expect(await saveRule(await open(root), { rule: draft, id: 'a', overwrite: true })).toMatchObject({
    path: 'lint/old/a.ccr',
    isReplacement: true,
  });
  expect(readFileSync(join(root, 'lint/old/a.ccr'), 'utf8')).toBe(draft.text);
});

test('of two writers at once, one is refused', async () => {
  const workspace = await open(scratch(declared));
  const outcomes = await Promise.allSettled(
    ['A', 'B'].map((name) => saveRule(workspace, { rule: { text: rule(name) }, id: 'same' })),
  );
  expect(outcomes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
});

test.each([
  ['a', 'will not run, since more/a.ccr'],
  ['async-void', 'takes the place of the rule with the same id in codecharter/recommended'],
  ['off', 'turns this rule off'],
])('warns of what becomes of %s', async (id, message) => {
  const root = scratch({
    ...configFile('profiles: [recommended]\nrules: [lint, more]\nignore: [{ rule: "off" }]'),
    'more/a.ccr': QUERY,
  });
  expect((await saveRule(await open(root), { rule: draft, id })).warnings).toMatchObject([
    { message: expect.stringContaining(message) },
  ]);
});
