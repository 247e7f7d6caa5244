import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { CONFIG, git, ruleOn, SHOP, useToolbox, write } from './shop.js';

const { cwd, repository, call, refusal } = useToolbox();

test('save_rule refuses a broken draft, a taken id and an undeclared folder, in terms of tools', async () => {
  const path = repository();
  expect(await refusal('save_rule', { path, rule_source: '@name "X"\nfrom t in' })).toMatchObject({
    error: 'rule-invalid',
  });
  expect((await refusal('save_rule', { path, rule_source: ruleOn('Helper') })).message).toContain('overwrite=true');
  expect(git(path, 'status', '--porcelain')).toBe('');
  expect(await call('save_rule', { path, rule_source: ruleOn('Helper'), overwrite: true })).toMatchObject({
    path: 'rules/no-helper.ccr',
    isReplacement: true,
  });

  write(path, { [CONFIG]: 'version: 1\n' });
  const { message } = await refusal('save_rule', { path, rule_source: ruleOn('Util') });
  await call('config_mutate', JSON.parse(/config_mutate (\{.*\})/.exec(message)?.[1] ?? ''));
  expect(await call('save_rule', { path, rule_source: ruleOn('Util'), rule_id: 'own' })).toMatchObject({
    path: 'rules/own.ccr',
  });
});

test('validate_rule suggests names and points to the manual', async () => {
  expect(await call('validate_rule', { rule_source: 'from t in Types where t.Nmae == "A" select t' })).toMatchObject({
    isValid: false,
    errors: [{ message: expect.stringContaining("Did you mean 'Name'"), hint: expect.stringContaining('predicates') }],
  });
  expect(await call('validate_rule', { rule_source: 'from t in' })).toMatchObject({
    errors: [{ hint: expect.stringMatching(/get_authoring_docs.*dsl-grammar/) }],
  });
});

test('dry_run_rule cuts at max_results, and overrides the severity', async () => {
  const input = { path: cwd, rule_source: ruleOn('er'), max_results: 1, severity_override: 'info' };
  expect(await call('dry_run_rule', input)).toMatchObject({
    totalFindings: 3,
    isTruncated: true,
    findings: [{ severity: 'info' }],
  });
  expect(await call('dry_run_rule', { ...input, exclude_paths: ['Domain'] })).toMatchObject({
    totalFindings: 1,
    isTruncated: false,
  });
});

test('list_rules shows what the config changed', async () => {
  const path = repository();
  const change = (input: object) => call('config_mutate', { workspace_path: path, dry_run: false, ...input });
  await change({ operation: 'set', key: 'overrides.no-manager.severity', value: 'info' });
  await change({ operation: 'add', section: 'ignore', list_value: 'no-helper' });
  const manager = { id: 'no-manager', severity: 'warn', effective_severity: 'info', enabled: true };
  expect(await call('list_rules', { path })).toMatchObject({ rules: [{ id: 'no-helper', enabled: false }, manager] });
  expect(await call('list_rules', { path, include_disabled: false })).toMatchObject({ rules: [manager] });
  expect((await refusal('explain_rule', { path, rule_id: 'no-manger' })).message).toMatch(/no-manager.*list_rules/);
});

test('config_mutate is a dry run by default, checks rules, and promotes', async () => {
  const path = repository();
  const set = { workspace_path: path, operation: 'set', key: 'overrides.no-helper.severity', value: 'warn' };
  expect(await call('config_mutate', set)).toMatchObject({
    dryRun: true,
    written: false,
    diff: expect.stringContaining('+overrides:'),
  });
  await refusal('config_mutate', { ...set, key: 'overrides.nothing.severity', dry_run: false });
  expect((await refusal('config_mutate', { ...set, in_namespace: 'Shop', dry_run: false })).message).toContain(
    'does not apply',
  );
  expect((await refusal('config_mutate', { ...set, value: undefined })).message).toContain('value is required');
  expect(git(path, 'status', '--porcelain')).toBe('');

  await call('config_mutate', { ...set, use_local: true, dry_run: false });
  expect(readFileSync(join(path, CONFIG), 'utf8')).toBe(SHOP[CONFIG]);
  await call('config_mutate', { workspace_path: path, operation: 'promote', all: true, keep: true, dry_run: false });
  for (const file of [CONFIG, '.codecharter/config.local.yml'])
    expect(readFileSync(join(path, file), 'utf8')).toContain('no-helper');
});

test('get_authoring_docs gives pages that fit, or one section', async () => {
  const { pageCount } = await call('get_authoring_docs', { topic: 'predicates' });
  for (let page = 1; page <= Number(pageCount); page++) {
    expect(JSON.stringify(await call('get_authoring_docs', { topic: 'predicates', page })).length).toBeLessThan(31_000);
  }
  const { text } = await call('get_authoring_docs', { topic: 'predicates', section: 'typedependency' });
  expect(text).toMatch(/^#+ TypeDependency\n[^#]*`Target[^#]*$/);
  expect((await refusal('get_authoring_docs', { topic: 'predicates', section: 'Nope' })).message).toContain(
    'TypeDependency',
  );
});
