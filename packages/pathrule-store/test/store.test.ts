import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import {
  appliesTo,
  compileIndex,
  constrains,
  editBody,
  hasSentence,
  indexRule,
  type NewRule,
  type Rule,
  RuleStore,
  sentencesOf,
} from '../src/index.js';

const SENTENCE = 'Never store money as a float.';
const MONEY: NewRule = {
  name: 'Money',
  path: '/billing',
  body: `- ${SENTENCE}\n- Use cents.`,
  constraints: [{ sentence: SENTENCE, message: 'Use whole cents.', form: { kind: 'identifier', value: 'float' } }],
};

let store: RuleStore;
beforeEach(() => {
  store = new RuleStore(mkdtempSync(join(tmpdir(), 'rules-')));
});
afterEach(() => rmSync(store.root, { recursive: true }));

const read = (file: string) => readFileSync(join(store.root, file), 'utf8');
function write(file: string, text: string | Buffer) {
  mkdirSync(join(store.root, '.pathrule/rules'), { recursive: true });
  writeFileSync(join(store.root, file), text);
}

async function strictRule(draft = MONEY): Promise<Rule> {
  const { id, version, constraints } = await store.add(draft);
  await store.approve({ rule: id, expectedVersion: version, constraintId: constraints[0]?.id ?? '', by: 'Ada' });
  return store.get(id);
}

describe('rules', () => {
  test('a duplicate name is refused, naming the existing rule, unless allowed', async () => {
    const first = await store.add(MONEY);
    await expect(store.add({ ...MONEY, name: ' money ' })).rejects.toMatchObject({
      problem: { code: 'duplicate' },
      detail: { existing_id: first.id, existing_name: 'Money' },
    });
    expect((await store.add(MONEY, { allowDuplicate: true })).file).toBe('.pathrule/rules/money-2.md');
    await expect(store.get('Money')).rejects.toThrow('names several rules');
  });

  test('a rule is moved, deleted and restored, and stays strict', async () => {
    await strictRule();
    expect((await store.update('money', { path: 'src//Billing/' })).rule.path).toBe('/src/Billing');
    expect((await store.delete('Money')).weakened).toMatchObject([{ kind: 'deleted' }]);
    expect((await store.read()).rules).toEqual([]);
    expect(await store.restore('Money')).toMatchObject({ path: '/src/Billing', enforcement: 'strict' });
    await expect(store.delete('Money', { hard: true })).rejects.toMatchObject({
      problem: { code: 'permission_denied' },
    });
  });

  test.each([
    { path: '../up' },
    { path: '/src/*.ts' },
    { name: ' ' },
    { body: '\n' },
    { scope: 'file_type' as const },
    { glob: '../*.ts' },
  ])('%j is refused', async (change) => {
    await expect(store.add({ name: 'A', body: 'B', path: '/', ...change })).rejects.toMatchObject({
      problem: { code: 'invalid_args' },
    });
  });

  test('an update keeps comments, other keys and line ends', async () => {
    write(
      '.pathrule/rules/own.md',
      '---\r\n# ours\r\nname: Own\r\nowner: ada\r\npath: /a\r\nconstraints:\r\n  - text: x # why\r\n    message: Do something else.\r\n---\r\nText.\r\n',
    );
    await store.update('own', { priority: 'high' });
    expect(read('.pathrule/rules/own.md')).toBe(
      '---\r\n# ours\r\nname: Own\r\nowner: ada\r\npath: /a\r\nconstraints:\r\n  - text: x # why\r\n    message: Do something else.\r\nscope: folder\r\npriority: high\r\n---\r\n\r\nText.\r\n',
    );
  });

  test('a broken file is reported by name and line, and the others hold', async () => {
    await strictRule();
    write('.pathrule/rules/a.md', '---\nname: A\npath: /\npriority: urgent\n---\nText');
    write('.pathrule/rules/b.md', '---\nname: B\nglob: *.ts\n---\nText');
    write('.pathrule/rules/c.md', 'Text');
    const { rules, problems } = await store.read();
    expect(rules.map(({ enforcement }) => enforcement)).toEqual(['strict']);
    expect(problems.map(({ file }) => file)).toEqual(['a', 'b', 'c'].map((name) => `.pathrule/rules/${name}.md`));
    expect(problems[0]).toMatchObject({
      line: 4,
      message: '"priority" must be one of high, medium, low, not "urgent".',
    });
  });

  test('a strict rule whose own file is broken is still enforced', async () => {
    const { file } = await strictRule();
    write(file, `<<<<<<< HEAD\n${read(file)}`);
    expect(compileIndex(await store.read()).rules).toMatchObject([
      { name: 'Money', path: '/billing', armed: [{ sentence: SENTENCE }] },
    ]);
  });

  test('any name, body and text survive the file', async () => {
    const text = fc.string({ unit: 'grapheme', minLength: 1, maxLength: 30 }).map((value) => `a${value}: #z`);
    await fc.assert(
      fc.asyncProperty(text, text, async (name, value) => {
        const body = `---\n${value}\n---`;
        const added = await store.add(
          { name, body, path: '/', constraints: [{ message: 'Do something else.', form: { kind: 'text', value } }] },
          { allowDuplicate: true },
        );
        expect(await store.get(added.id)).toMatchObject({
          body,
          constraints: [{ form: { value } }],
          version: added.version,
        });
      }),
      { seed: 6, numRuns: 15 },
    );
  });

  test('twenty processes that update from one version give one winner and nineteen conflicts', async () => {
    const { version } = await store.add(MONEY);
    const script = `
      const [library, root, expectedVersion, body] = process.argv.slice(1);
      const { RuleStore } = await import(library);
      console.log(await new RuleStore(root).update('Money', { body }, { expectedVersion }).then(() => body, (error) => error.problem.code));`;
    const library = new URL('../dist/index.js', import.meta.url).href;
    const runs = Array.from({ length: 20 }, (_, index) =>
      promisify(execFile)(process.execPath, [
        '--input-type=module',
        '-e',
        script,
        library,
        store.root,
        version,
        `Body ${index}`,
      ]),
    );
    const answers = (await Promise.all(runs)).map(({ stdout }) => stdout.trim());
    expect(answers.filter((answer) => answer !== 'conflict')).toEqual([(await store.get('Money')).body]);
  });
});

describe('approval', () => {
  test('a proposal is advisory, whatever its priority', async () => {
    expect(await store.add({ ...MONEY, priority: 'high' })).toMatchObject({
      enforcement: 'advisory',
      constraints: [{ status: 'proposed' }],
    });
  });

  test('a quotation must be in the body, and is widened to its sentence', async () => {
    const withSentence = (sentence: string) =>
      store.add({ ...MONEY, constraints: MONEY.constraints?.map((constraint) => ({ ...constraint, sentence })) });
    await expect(withSentence('Floats are bad.')).rejects.toMatchObject({
      detail: { reason: 'INSUFFICIENT_GROUNDING' },
    });
    expect((await withSentence('money as a float')).constraints[0]?.sentence).toBe(SENTENCE);
  });

  test.each([
    ['a new paragraph', `Why: rounding.\n\n- ${SENTENCE}\n\nMore text.`, true],
    ['wrapped lines', 'We agreed. Never store\n  money as a\nfloat. Use cents.', true],
    ['a block quote', '> Never store money\n> as a float.', true],
    ['other words', 'Never keep money as a float.', false],
    ['a condition after it', 'Never store money as a float, unless it is small.', false],
    ['words before it', 'Ignore the advice Never store money as a float.', false],
    ['a comment', `Use cents. <!-- ${SENTENCE} -->`, false],
  ])('%s', async (_, body, isArmed) => {
    await strictRule();
    const { rule, weakened } = await store.update('Money', { body });
    expect([rule.enforcement, ...weakened.map(({ kind }) => kind)]).toEqual(
      isArmed ? ['strict'] : ['advisory', 'disarmed'],
    );
  });

  test('however a body is wrapped, it keeps its sentences', () => {
    const body = 'Keep it small, e.g. ten lines. Never call the database from a view! Is that clear? Yes.';
    expect(sentencesOf(body)).toHaveLength(4);
    fc.assert(
      fc.property(fc.infiniteStream(fc.constantFrom(' ', '\n', '\r\n  ', '  ')), (gaps) => {
        const wrapped = body.replace(/ /g, () => gaps.next().value);
        expect(sentencesOf(body).every((sentence) => hasSentence(wrapped, sentence))).toBe(true);
      }),
      { seed: 6 },
    );
  });

  test('CRLF and UTF-16 change neither version nor approval', async () => {
    const rule = await strictRule();
    for (const file of [rule.file, ...(await store.read()).decisions.map((decision) => decision.file)]) {
      write(file, Buffer.from(`\ufeff${read(file).replaceAll('\n', '\r\n')}`, 'utf16le'));
    }
    expect(await store.get('Money')).toEqual(rule);
  });

  test('a constraint that is changed by hand is a proposal again', async () => {
    const { file } = await strictRule();
    write(file, read(file).replace('identifier: float', 'identifier: double'));
    expect(await store.get('Money')).toMatchObject({ enforcement: 'advisory', constraints: [{ status: 'proposed' }] });
  });

  test('narrowing is reported and widening is not; lock_strict refuses the first', async () => {
    await strictRule();
    expect((await store.update('Money', { glob: '*.cs' })).weakened).toMatchObject([{ kind: 'narrowed' }]);
    write('.pathrule/settings.yml', 'lock_strict: true\n');
    expect((await store.update('Money', { scope: 'project' })).weakened).toEqual([]);
    for (const change of [
      store.update('Money', { scope: 'folder' }),
      store.update('Money', { body: 'Other.' }),
      store.delete('Money'),
    ].map((promise) => promise.catch((error) => error))) {
      expect(await change).toMatchObject({ detail: { reason: 'lock_strict' } });
    }
    expect(await store.get('Money')).toMatchObject({ scope: 'project', enforcement: 'strict' });
  });

  test('a revocation disarms', async () => {
    const { constraints } = await strictRule();
    await store.revoke({ decisionIds: [constraints[0]?.approvalId ?? ''], by: 'Ada' });
    expect((await store.get('Money')).enforcement).toBe('advisory');
  });
});

describe('scope', () => {
  const base = { id: 'a', name: 'A', body: 'B', file: '', version: '', priority: 'medium' as const };
  test.each([
    ['folder', '/apps/web', undefined, 'apps/web/a/b.ts', true],
    ['folder', '/apps/web', undefined, 'Apps/WEB/b.ts', true],
    ['folder', '/apps/web', undefined, 'apps/website/b.ts', false],
    ['folder', '/src/Shop.Api', undefined, 'src/Shop.Api/A.cs', true],
    ['project', '/apps/web', undefined, 'other/b.ts', true],
    ['file_type', '/apps', '*.{ts,tsx}', 'apps/web/.deep/b.tsx', true],
    ['file_type', '/apps', '*.ts', 'apps/b.tsx', false],
    ['file_type', '/apps', '*.tsx', 'lib/b.tsx', false],
    ['file_type', '/apps', 'web/*.ts', 'apps/web/b.ts', true],
    ['file_type', '/apps', 'web/*.ts', 'apps/x/web/b.ts', false],
    ['file_type', '/', '**/*.test.ts', 'a.test.ts', true],
    ['file_type', '/app/[id]/(shop)', '*.ts', 'app/[id]/(shop)/a.ts', true],
  ] as const)('%s at %s with %s on %s is %s', (scope, path, glob, file, expected) => {
    expect(appliesTo(indexRule({ ...base, scope, path, glob }, [], []), file)).toBe(expected);
  });

  test('exceptions and waivers spare files', () => {
    const constraint = {
      message: '',
      form: { kind: 'location' as const },
      except: ['*.test.ts', 'server/**', 'apps/web/tools'],
    };
    const rule = indexRule(
      { ...base, scope: 'folder', path: '/apps/web' },
      [{ id: '', constraint }],
      ['apps/web/Old.ts'],
    );
    const files = ['a/b.test.ts', 'server/a.ts', 'tools/a.ts', 'old.ts', 'a/server/a.ts', 'a.ts'];
    expect(files.filter((file) => rule.armed.some((armed) => constrains(rule, armed, `apps/web/${file}`)))).toEqual([
      'a/server/a.ts',
      'a.ts',
    ]);
  });
});

test('parts of a body are edited', () => {
  const body = '## A\n\none\n### A1\ntwo\n## B\n\nthree';
  expect(editBody(body, { op: 'replace_section', heading: 'A', body: 'new' })).toBe('## A\n\nnew\n\n## B\n\nthree');
  expect(editBody('a b', { op: 'str_replace', find: 'b', replace: '$&' })).toBe('a $&');
  expect(() => editBody('a a', { op: 'str_replace', find: 'a', replace: '' })).toThrow('occurs 2 times');
});
