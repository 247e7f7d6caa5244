import { expect, test } from '@jest/globals';
import { names, reasons, run } from './harness.js';

const CODE = { 'Code.cs': 'enum Tide { Low } struct Buoy { } class Pier { }' };
const config = (text: string) => ({ ...CODE, '.codecharter/config.yml': `version: 1\n${text}` });

test('a rules folder that nothing declares is not read', async () => {
  const result = await run({ ...CODE, 'rules/all.ccr': 'Types.Where(t => true)' });
  expect(reasons(result)).toEqual(['no-rule-source']);
  expect(result.inconclusive[0].text).toContain('codecharter config init');
});

test.each(['codecharter/standard', 'codeguard/standard@^1.0', 'Standard'])(
  '%s has the rules that it includes',
  async (name) => {
    const result = await run(config(`profiles: [${name}]`));
    expect(names(result)).toEqual(['Tide', 'Buoy']);
    expect(result.notices).toEqual([]);
  },
);

test('other versions of built-in profiles give one notice, and run', async () => {
  const result = await run(config('profiles: [codecharter/standard@^2.1.0, codeguard/recommended@1.0.3]'));
  expect(result.notices.map(({ code }) => code)).toEqual(['profile-version']);
  expect([names(result), reasons(result)]).toEqual([['Tide', 'Buoy'], []]);
});

test('an unknown profile or a missing folder is inconclusive', async () => {
  const result = await run(config('profiles: [codecharter/recomended]\nrules: [lint]'));
  expect(reasons(result)).toEqual(['source-unresolved', 'source-unresolved']);
  expect(result.inconclusive[0].text).toContain('codecharter/recommended');
});

test('the later source wins, and the shadowing is reported', async () => {
  const result = await run({
    ...config('rules: [lint]\nprofiles: [codecharter/recommended]'),
    'lint/deep/Every-Enum.cgr': 'Types.Where(t => t.Name == "Pier")',
  });
  expect(names(result)).toEqual(['Pier']);
  expect(
    result.ruleSources.map(({ kind, resolvedCount, shadowedCount }) => [kind, resolvedCount, shadowedCount]),
  ).toEqual([
    ['profile', 0, 1],
    ['rules-directory', 1, 0],
  ]);
  expect(result.notices.map(({ code }) => code)).toEqual(['rule-shadowed']);
});

test('a source that is named twice counts once, and does not shadow itself', async () => {
  const result = await run(
    { ...config('profiles: [codecharter/recommended]\nrules: [lint]'), 'lint/pier.ccr': 'Types.Where(t => false)' },
    { profiles: ['recommended'], ruleDirectories: ['lint'] },
  );
  expect(
    result.ruleSources.map(({ kind, resolvedCount, shadowedCount }) => [kind, resolvedCount, shadowedCount]),
  ).toEqual([
    ['profile', 1, 0],
    ['rules-directory', 1, 0],
  ]);
});

test('rulesOnly leaves out the sources in the config', async () => {
  const files = {
    ...config('profiles: [codecharter/standard]'),
    'extra/pier.ccr': 'Types.Where(t => t.Name == "Pier")',
  };
  expect(names(await run(files, { ruleDirectories: ['extra'], rulesOnly: true }))).toEqual(['Pier']);
});

test('a broken rule is inconclusive, and the others still run', async () => {
  const result = await run(CODE, {
    profiles: ['recommended'],
    rules: { typo: 'from t in Types\nwhere t.IsSeald\nselect t' },
  });
  expect([names(result), reasons(result)]).toEqual([['Tide'], ['rule-invalid']]);
  expect(result.invalidRules[0].reason).toMatch(/typo\.ccr:2:9.*IsSealed/s);
});

test('a rule that selects no element is broken', async () => {
  const result = await run(CODE, { rules: { text: 'from t in Types\nselect t.Name' } });
  expect(result.invalidRules[0].reason).toMatch(/text\.ccr:2:1.*gives string/);
});

test('a config that turns every rule off is no pass', async () => {
  expect(reasons(await run(config('profiles: [recommended]\nignore: [{ rule: every-enum }]')))).toEqual([
    'no-rule-source',
  ]);
});
