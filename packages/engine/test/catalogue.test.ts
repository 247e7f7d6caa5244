import { compileRule } from '@codecharter/dsl';
import { diskFiles } from '@codecharter/files';
import { schema } from '@codecharter/model';
import { rulesFolder } from '@codecharter/rules';
import { describe, expect, test } from '@jest/globals';
import { testRules, validateRule } from '../src/authoring.js';
import { Engine } from '../src/engine.js';

const engine = new Engine({ cacheDirectory: false });
const catalogue = await engine.catalogue();
const run = await testRules({ files: diskFiles(rulesFolder), path: 'catalogue' });
const inProfiles = new Set([...catalogue.profiles.values()].flatMap(({ rules }) => rules.map(({ id }) => id)));

describe('the built-in catalogue', () => {
  test('has rules, each with one id and one spec', () => {
    expect(run.errors).toEqual([]);
    expect(run.rulesWithoutSpec).toEqual([]);
    expect(run.specs.map(({ ruleId }) => ruleId).sort()).toEqual([...catalogue.rules.keys()].sort());
  });

  test('has syntax trees that the cache can hold as JSON', () => {
    const trees = [];
    const memo = (_part, parse) => {
      trees.push(parse());
      return parse();
    };
    for (const { text } of catalogue.rules.values()) compileRule(text, schema, memo);
    expect(trees.length).toBeGreaterThanOrEqual(catalogue.rules.size);
    expect(JSON.parse(JSON.stringify(trees))).toEqual(trees);
  });

  test.each([...catalogue.rules.values()].map((rule) => [rule.id, rule] as const))(
    '%s is complete and passes its spec',
    (id, rule) => {
      const { errors, warnings, metadata } = validateRule(engine, rule);
      const { cases = [], errors: specErrors = [], specPath } = run.specs.find(({ ruleId }) => ruleId === id) ?? {};
      const required = {
        '@tags': metadata.tags.length > 0,
        '@language': metadata.languages.length > 0,
        hit: cases.some(({ expects }) => expects === 'hit'),
        miss: cases.some(({ expects }) => expects === 'miss'),
        profile: inProfiles.has(id),
      };
      expect([
        // A missing name, description, recommendation or category is among the warnings.
        ...[...errors, ...warnings].map(({ text }) => text),
        ...Object.entries(required).flatMap(([what, isThere]) => (isThere ? [] : `It has no ${what}.`)),
        ...specErrors,
        ...cases.flatMap(({ label, failures }) =>
          failures.map(({ line, message }) => `${specPath}:${line} (${label}): ${message}`),
        ),
      ]).toEqual([]);
    },
  );
});
