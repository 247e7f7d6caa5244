import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { BIN, repository } from './server-process.js';

const fixture = fileURLToPath(new URL('../../../test-fixtures/coverage-jest', import.meta.url));
const paths = readdirSync(fixture, { recursive: true, withFileTypes: true })
  .filter((entry) => entry.isFile())
  .map(({ parentPath, name }) => join(parentPath, name));
const root = repository(Object.fromEntries(paths.map((path) => [relative(fixture, path), readFileSync(path, 'utf8')])));
symlinkSync(join(fixture, '../../node_modules'), join(root, 'node_modules'), 'junction');

const client = new Client({ name: 'test', version: '1.0' });
beforeAll(() =>
  client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args: [BIN],
      cwd: root,
      env: { ...process.env },
      stderr: 'ignore',
    }),
  ),
);
afterAll(() => client.close());

const progress: string[] = [];
async function call(input: object) {
  const { isError, structuredContent } = await client.callTool(
    { name: 'run_coverage', arguments: { root, ...input } },
    undefined,
    {
      onprogress: ({ message }) => progress.push(message),
      resetTimeoutOnProgress: true,
    },
  );
  return { isError, ...(structuredContent as object) };
}

test('affected_by skips a suite, and a changed file without data fails', async () => {
  const tax = join(root, 'packages/tax/src/tax.js');
  const range = { git_ref: 'HEAD', affected_by: 'HEAD' };
  writeFileSync(tax, readFileSync(tax, 'utf8').replace('0.07', '0.05'));
  expect(await call(range)).toMatchObject({
    isError: undefined,
    outcome: 'below-threshold',
    coverageScope: { selectedSuites: ['packages/tax/package.json'], skippedSuites: ['packages/cart/package.json'] },
    diffCoverage: {
      uncoveredChangedRegions: [{ lines: [3], snippet: expect.stringContaining('3:     return amount * 0.05;') }],
    },
  });
  expect(progress).toContainEqual(expect.stringContaining('testing packages/tax/package.json'));
  expect(await call({ git_ref: 'HEAD', skip_tests: true, min_coverage: 0 })).toMatchObject({ outcome: 'success' });

  writeFileSync(join(root, 'packages/tax/src/duty.ts'), 'export function duty(): number {\n  return 3;\n}\n');
  expect(await call({ ...range, min_coverage: 0 })).toMatchObject({
    outcome: 'no-data',
    coverageScope: { crossCheckFailureFile: 'packages/tax/src/duty.ts' },
  });
});

test("a mistake in the call is an error with an outcome, in the tool's own words", async () => {
  expect(await call({ git_ref: 'HEAD', affected_by: 'HEAD', skip_tests: true })).toMatchObject({
    isError: true,
    outcome: 'usage-error',
    message: expect.stringMatching(/^affected_by .* skip_tests/),
  });
});
