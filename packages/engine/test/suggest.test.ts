import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { suggestRules } from '../src/authoring.js';
import { Engine } from '../src/index.js';

const engine = new Engine({ cacheDirectory: false, workers: 0 });
afterAll(() => engine.close());

const project = (reference = '') =>
  `<Project Sdk="Microsoft.NET.Sdk"><ItemGroup>${reference && `<ProjectReference Include="${reference}" />`}</ItemGroup></Project>`;
const files = {
  'Domain/Domain.csproj': project(),
  'Domain/Code.cs': `namespace Shop.Domain.Basics { public interface IPolicy { } }
    namespace Shop.Domain.Money { public class TaxPolicy : Basics.IPolicy { } }
    namespace Shop.Domain.Stock { public class RefillPolicy : Basics.IPolicy { Money.TaxPolicy tax; } }
    namespace Shop.Domain.Orders { public class ReturnPolicy : Basics.IPolicy { } public class RefundPolicy : Basics.IPolicy { } }`,
  'Store/Store.csproj': project('../Domain/Domain.csproj'),
  'Store/Code.cs':
    'using Shop.Domain.Money; namespace Shop.Store; class A { TaxPolicy p; } class B { TaxPolicy p; } class Db { TaxPolicy p; }',
};

test('each suggestion is quiet today, and fires on a violation', async () => {
  const { suggestions } = await suggestRules(engine, { files });
  const violations = {
    'domain-does-not-depend-upward': 'using Shop.Store; namespace Shop.Domain; class X { Db db; }',
    'domain-has-no-namespace-cycle': 'namespace Shop.Domain.Basics; class X { Stock.RefillPolicy policy; }',
    'ipolicy-classes-end-in-policy': 'class X : Shop.Domain.Basics.IPolicy { }',
  };
  expect(suggestions.map(({ id }) => id)).toEqual(Object.keys(violations));
  for (const { id, text } of suggestions) {
    const rules = { [id]: text };
    expect(await engine.analyze({ files, rules, strict: true })).toMatchObject({ findings: [], inconclusive: [] });
    const { findings } = await engine.analyze({ files: { ...files, 'Domain/X.cs': violations[id] }, rules });
    expect(findings.map(({ filePath }) => filePath)).toContain('Domain/X.cs');
  }
});

test('what has an exception today, or is a rule already, is not suggested', async () => {
  const changed = {
    ...files,
    'Domain/X.cs': 'namespace Shop.Domain.Basics; class X : IPolicy { Stock.RefillPolicy policy; }',
    '.codecharter/config.yml': 'version: 1\nrules: [rules]',
    'rules/domain-does-not-depend-upward.ccr': 'Types.Where(t => false)',
  };
  expect((await suggestRules(engine, { files: changed })).suggestions).toEqual([]);
});

test('only what is asked for is saved', async () => {
  const path = mkdtempSync(join(tmpdir(), 'codecharter-'));
  try {
    for (const [name, text] of Object.entries({
      ...files,
      '.codecharter/config.yml': 'version: 1\nrules: [rules]',
      'rules/.keep': '',
    })) {
      mkdirSync(dirname(join(path, name)), { recursive: true });
      writeFileSync(join(path, name), text);
    }
    await expect(suggestRules(engine, { path, save: ['all', 'typo'] })).rejects.toThrow(/"typo" is not among/);
    await suggestRules(engine, { path, save: ['domain-does-not-depend-upward'] });
    expect(readdirSync(join(path, 'rules')).sort()).toEqual(['.keep', 'domain-does-not-depend-upward.ccr']);
  } finally {
    rmSync(path, { recursive: true });
  }
});
