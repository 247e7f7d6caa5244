import { existsSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { CONFIG, git, namesIn, ruleOn, SHOP, useToolbox, write } from './shop.js';

const { cwd, repository, call, refusal } = useToolbox();
const exclusion = { operation: 'add', section: 'exclude', list_value: 'Web/**' };

describe('a reading tool', () => {
  const READERS: [string, Record<string, unknown>, string?][] = [
    ['analyze_solution', {}],
    ['analyze_diff', { git_ref: 'HEAD' }],
    ['dry_run_rule', { rule_source: ruleOn('Order') }],
    ['list_rules', {}],
    ['explain_rule', { rule_id: 'no-helper' }],
    ['search_rules', { scope: 'mine' }],
    ['graph_overview', {}],
    ['graph_neighborhood', { target: 'Order' }],
    ['graph_impact', { target: 'Order' }],
    ['graph_cycles', {}],
    ['graph_hubs', {}],
    ['graph_paths', { from: 'WebHelper', to: 'Order' }],
    ['graph_diff', { base: 'HEAD' }],
    ['config_mutate', exclusion, 'workspace_path'],
  ];

  test.each(READERS.map(([name, input, anchor = 'path']) => ({ name, input, anchor })))(
    '$name falls back, and says so only then',
    async ({ name, input, anchor }) => {
      expect((await call(name, input)).notices).toEqual([`No path given, anchored at ${cwd}`]);
      expect((await call(name, { ...input, [anchor]: cwd })).notices).toBeUndefined();
    },
  );

  test('says so in a refusal too', async () => {
    expect((await refusal('graph_impact', { target: 'Nothing', path: null })).notices).toEqual([
      `No path given, anchored at ${cwd}`,
    ]);
  });

  test('says where a relative path starts', async () => {
    const answer = await call('analyze_file', { path: 'Web\\WebHelper.cs' });
    expect(namesIn(answer)).toEqual(['WebHelper']);
    expect(answer.notices?.[0]).toContain(`anchored at ${cwd}`);
  });

  test('refuses an anchor that is missing on disk, or misnamed', async () => {
    expect(await refusal('analyze_solution', { path: join(cwd, 'gone') })).toMatchObject({ error: 'anchor-not-found' });
    expect((await refusal('analyze_solution', { workspace_path: cwd })).message).toMatch(
      /no parameter workspace_path.*takes: path,/,
    );
    expect((await refusal('analyze_file', {})).message).toContain('path is required');
  });

  test.each(['Domain', 'Domain/Order.cs', CONFIG])('sees the whole workspace from %s', async (inside) => {
    expect(await call('graph_impact', { path: join(cwd, inside), target: 'Order' })).toMatchObject({
      totalDependents: 2,
    });
  });
});

describe('a writing tool', () => {
  test.each([undefined, '', 'Domain'])('refuses the anchor %p, naming the folder', async (path) => {
    const answers = [
      await refusal('save_rule', { path, rule_source: ruleOn('Util') }),
      await refusal('config_mutate', { workspace_path: path, ...exclusion, dry_run: false }),
    ];
    for (const answer of answers)
      expect(answer).toMatchObject({ error: 'anchor-required', message: expect.stringContaining(cwd) });
    expect(git(cwd, 'status', '--porcelain')).toBe('');
  });

  test("does not take a profile bundle's path for the anchor", async () => {
    expect((await refusal('config_mutate', { path: cwd, ...exclusion, dry_run: false })).message).toContain(
      'workspace_path is missing',
    );
  });

  test('writes nowhere outside the workspace', async () => {
    const [root, other] = [repository(), repository()];
    await refusal('save_rule', { path: root, rule_source: ruleOn('Util'), rule_id: '../../util' });
    write(root, { [CONFIG]: `version: 1\nrules: ["../${other.split(/[\\/]/).at(-1)}/rules"]\n` });
    expect(await refusal('save_rule', { path: root, rule_source: ruleOn('Util') })).toMatchObject({
      error: 'outside-workspace',
    });
    rmSync(join(root, '.codecharter'), { recursive: true });
    symlinkSync(join(other, '.codecharter'), join(root, '.codecharter'), 'junction');
    expect(await refusal('config_mutate', { workspace_path: root, ...exclusion, dry_run: false })).toMatchObject({
      error: 'outside-workspace',
    });
    expect(git(other, 'status', '--porcelain')).toBe('');
  });
});

test('a submodule has the config around it, and a lone project needs neither config nor git', async () => {
  const path = repository();
  git(path, '-c', 'protocol.file.allow=always', 'submodule', 'add', repository({ 'Lib.cs': 'class Lib { }' }), 'lib');
  expect(await call('analyze_file', { path: join(path, 'lib/Lib.cs') })).toMatchObject({ workspace: path });
  for (const folder of ['.git', '.codecharter']) rmSync(join(path, folder), { recursive: true });
  expect(await call('graph_impact', { path: join(path, 'Domain/Order.cs'), target: 'Order' })).toMatchObject({
    totalDependents: 2,
  });
});

describe('worktrees', () => {
  test('get their own answers and writes from one server', async () => {
    const main = repository();
    const side = `${main}-side`;
    git(main, 'worktree', 'add', side);
    write(side, { 'Web/WebHelper.cs': 'public class SideHelper { }' });
    const answers = await Promise.all(
      [main, side, main, side].map((path) => call('analyze_solution', { path, min_severity: 'error' })),
    );
    expect(answers.map(namesIn)).toEqual([['WebHelper'], ['SideHelper'], ['WebHelper'], ['SideHelper']]);

    await call('save_rule', { path: join(side, 'Domain/Order.cs'), rule_source: ruleOn('Util') });
    await call('config_mutate', { workspace_path: join(side, 'Shop.csproj'), ...exclusion, dry_run: false });
    expect(existsSync(join(side, 'rules/no-util.ccr'))).toBe(true);
    expect(readFileSync(join(side, CONFIG), 'utf8')).toMatch(/# Ours.*Web\/\*\*/s);
    expect(git(main, 'status', '--porcelain')).toBe('');
  });

  test('one inside the main checkout does not inherit its config', async () => {
    const main = repository();
    const nested = join(main, '.worktrees/old');
    git(main, 'worktree', 'add', nested);
    rmSync(join(nested, '.codecharter'), { recursive: true });
    expect(await call('analyze_solution', { path: nested })).toMatchObject({
      workspace: nested,
      ruleSourceKind: 'none',
    });
    await call('config_mutate', { workspace_path: nested, ...exclusion, dry_run: false });
    expect(readFileSync(join(main, CONFIG), 'utf8')).toBe(SHOP[CONFIG]);
  });
});
