import { expect, test } from '@jest/globals';
import { checkAction } from '../src/index.js';
import { workspace } from './workspace.js';

test('a .ccr constraint sees a TypeScript edit through a barrel', async () => {
  const w = workspace({
    'web/page.ts': 'export class Page {}',
    'all.ts': "export { Page as View } from './web/page';",
    'core/cart.ts': 'export {};',
    '.codecharter/config.yml': 'version: 1\nrules: [.codecharter/rules]\n',
    '.codecharter/rules/layers.ccr':
      '@language typescript\nTypeDependencies.Where(d => d.Source.Namespace.IsWithin("core") && d.Target.Namespace.IsWithin("web"))',
  });
  await w.forbid('Layers', '/core', { kind: 'ccr', value: 'layers' });
  const judge = (text: string) =>
    checkAction({ cwd: w.root, edits: [{ path: 'core/cart.ts', change: { kind: 'write', text } }] }, w.engine);
  expect((await judge("import { View } from '../all';\nnew View();")).violations).toMatchObject([
    { path: 'core/cart.ts', line: 2 },
  ]);
  expect(await judge('export class View {}')).toMatchObject({ violations: [], unchecked: [] });
});
