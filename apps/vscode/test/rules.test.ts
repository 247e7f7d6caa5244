import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { withoutIcons, withoutLinks } from '../src/logic/plain-text.js';
import { moveRule, newRule } from '../src/logic/rule-commands.js';
import { RuleTexts, type ShownText } from '../src/logic/rule-texts.js';
import { ruleTree, summaryOf, type TreeNode } from '../src/logic/rule-tree.js';
import { emptyStore, Person } from './person.js';

const CENTS = { name: 'Cents', body: 'First.', path: '/billing' };

describe('New Rule…', () => {
  test('asks again after a bad answer, and stores an advisory rule', async () => {
    const store = emptyStore();
    const person = new Person([
      ' ',
      'Styles',
      'No inline styles.',
      'File type',
      '../x',
      'apps\\web',
      '',
      '*.tsx',
      'High',
    ]);
    await newRule(store, '/', person);
    expect(person.shown).toEqual([/name/, /not inside/, /needs a glob/].map((text) => expect.stringMatching(text)));
    expect((await store.read()).rules).toMatchObject([
      {
        name: 'Styles',
        body: 'No inline styles.',
        path: '/apps/web',
        glob: '*.tsx',
        priority: 'high',
        enforcement: 'advisory',
      },
    ]);
  });

  test.each([0, 1, 2, 3, 4])('stores nothing when question %d is cancelled', async (count) => {
    const store = emptyStore();
    await newRule(store, '/', new Person([...['A', 'B.', 'Folder', '/a'].slice(0, count), undefined]));
    expect((await store.read()).rules).toEqual([]);
  });

  test.each([
    ['Copy My Text & Open It', 'First.', 1, 'Second.'],
    ['Create Anyway', 'Second.', 2, undefined],
  ])('with a name that is taken: %s', async (choice, body, count, clipboard) => {
    const store = emptyStore();
    await store.add(CENTS);
    const person = new Person(['cents', 'Second.', 'Project', 'Low', choice]);
    expect(await newRule(store, '/', person)).toMatchObject({ body });
    expect([(await store.read()).rules.length, person.clipboard]).toEqual([count, clipboard]);
  });
});

test.each([
  ['Reload', '/theirs', undefined],
  ['Copy My Version & Reload', '/theirs', '/mine'],
  ['Keep Mine (Overwrite)', '/mine', undefined],
])('Move… of a rule that has changed: %s', async (choice, path, clipboard) => {
  const store = emptyStore();
  const seen = await store.add(CENTS);
  await store.update('Cents', { path: '/theirs', body: 'Theirs.' });
  const person = new Person(['/mine', choice]);
  await moveRule(store, seen, person);
  expect(await store.get('Cents')).toMatchObject({ path, body: 'Theirs.' });
  expect(person.clipboard).toBe(clipboard);
});

describe('saving a body', () => {
  async function open(person: Person) {
    const store = emptyStore();
    const address = { root: store.root, file: (await store.add(CENTS)).file };
    const kept = new Map<string, ShownText>();
    const window = () =>
      new RuleTexts({ get: (key) => kept.get(key), update: async (...entry) => void kept.set(...entry) }, person);
    await window().shown(address);
    return { store, address, window };
  }

  test('twice in a row is no conflict', async () => {
    const { store, address, window } = await open(new Person());
    await window().save(address, 'Second.\n');
    await window().save(address, 'Third.\n');
    expect(await store.get('Cents')).toMatchObject({ body: 'Third.' });
    expect(await window().refresh(address, () => false)).toBe(false);
  });

  test.each([
    ['Reload', 'Theirs.', undefined],
    ['Copy My Version & Reload', 'Theirs.', 'Mine.\n'],
    ['Keep Mine (Overwrite)', 'Mine.', undefined],
  ])("after another's change: %s", async (choice, body, clipboard) => {
    const person = new Person([choice]);
    const { store, address, window } = await open(person);
    await store.update('Cents', { body: 'Theirs.' });
    expect(await window().refresh(address, () => true)).toBe(false);
    expect(await window().save(address, 'Mine.\n')).toBe(true);
    await window().refresh(address, () => false);
    expect(person.shown).toEqual([expect.stringContaining('Theirs.')]);
    expect([(await store.get('Cents')).body, (await window().shown(address)).text]).toEqual([body, `${body}\n`]);
    expect(person.clipboard).toBe(clipboard);
  });

  test('overwrites only the version that was shown, and a cancelled dialog saves nothing', async () => {
    const changeAgain = async (): Promise<string> => {
      await store.update('Cents', { body: 'Later.' });
      return 'Keep Mine (Overwrite)';
    };
    const { store, address, window } = await open(new Person([changeAgain, undefined]));
    await store.update('Cents', { body: 'Theirs.' });
    expect(await window().save(address, 'Mine.')).toBe(false);
    expect(await store.get('Cents')).toMatchObject({ body: 'Later.' });
  });
});

test('the tree has broken files first, rules by priority, and joined folders', async () => {
  const store = emptyStore();
  await store.add({ name: 'A', body: 'A.', path: '/apps/web/ui', glob: '*.tsx' });
  await store.add({ name: 'B', body: 'B.', path: '/apps/web/ui', priority: 'high' });
  await store.add({ name: 'C', body: 'C.', path: '/apps', scope: 'project' });
  writeFileSync(join(store.root, '.pathrule/rules/bad.md'), 'No front matter');
  const outline = (node: TreeNode): unknown => {
    if (node.kind === 'place') return [node.label, node.path, ...node.children.map(outline)];
    return node.kind === 'rule' ? `${node.rule.name} ${summaryOf(node.rule)}` : node.problem.file;
  };
  expect(ruleTree(store.root, await store.read()).map(outline)).toEqual([
    '.pathrule/rules/bad.md',
    'C advisory · medium · whole project',
    ['apps/web/ui', '/apps/web/ui', 'B advisory · high', 'A advisory · medium · *.tsx'],
  ]);
});

test('names that look like links or icons stay text', () => {
  expect(withoutLinks('[run](command:pathrule.new)')).not.toMatch(/\]\(/);
  expect(withoutIcons('Never use $(pwd)')).toBe('Never use \\$(pwd)');
});
