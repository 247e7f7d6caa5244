import { fileURLToPath } from 'node:url';
import { analyze, assertClean } from '@codecharter/engine';
import { diskFiles, overlayFiles } from '@codecharter/files';
import { expect, test } from '@jest/globals';

const project = diskFiles(fileURLToPath(new URL('..', import.meta.url)));

const rules = {
  'domain-stands-alone': `
    @message "The domain must not import {i.TargetFile.Path}"
    from i in Imports
    where i.File.IsInFolder("src/domain") && i.TargetFile != null && !i.TargetFile.IsInFolder("src/domain")
    select i`,
};

test('the domain imports nothing from the rest of the code', async () => {
  assertClean(await analyze({ files: project, rules }));
});

test('an import of storage would fail that test', async () => {
  const files = overlayFiles(project, { 'src/domain/shortcut.ts': "import '../storage/order-table.js';" });
  const result = await analyze({ files, rules });
  expect(() => assertClean(result)).toThrow(
    'src/domain/shortcut.ts:1: The domain must not import src/storage/order-table.ts [domain-stands-alone]',
  );
});

test('so would a rule with a typo, though it finds nothing', async () => {
  const result = await analyze({ files: project, rules: { typo: 'from i in Improts select i' } });
  expect(result.findings).toEqual([]);
  expect(() => assertClean(result)).toThrow(/Inconclusive run.*Improts/s);
});
