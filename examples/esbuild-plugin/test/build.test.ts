import { existsSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { build, context } from 'esbuild';
import { codecharter } from '../codecharter-plugin.js';

const app = realpathSync(mkdtempSync(join(tmpdir(), 'esbuild-app-')));
afterAll(() => rmSync(app, { recursive: true }));

const rules = {
  'no-node-in-browser': `
    @severity error
    @message "{i.Name} does not exist in a browser"
    from i in Imports where i.Name.StartsWith("node:") select i`,
};

const options = (sources: object) => ({
  absWorkingDir: app,
  entryPoints: ['main.ts'],
  outdir: 'dist',
  logLevel: 'silent' as const,
  plugins: [codecharter(sources)],
});

test('a finding fails the build, and the rebuild passes once it is fixed', async () => {
  const watcher = await context(options({ rules }));
  try {
    writeFileSync(join(app, 'main.ts'), "export const a = 1;\nimport 'node:fs';\n");
    await expect(watcher.rebuild()).rejects.toMatchObject({
      errors: [{ text: 'node:fs does not exist in a browser', location: { file: 'main.ts', line: 2 } }],
    });
    expect(existsSync(join(app, 'dist/main.js'))).toBe(false);

    writeFileSync(join(app, 'main.ts'), 'export const a = 1;\n');
    expect((await watcher.rebuild()).errors).toEqual([]);
    expect(existsSync(join(app, 'dist/main.js'))).toBe(true);
  } finally {
    await watcher.dispose();
  }
});

test('a run that proves nothing fails the build', async () => {
  writeFileSync(join(app, 'main.ts'), 'export const a = 1;\n');
  await expect(build(options({ profiles: ['codecharter/nonesuch'] }))).rejects.toThrow('There is no such profile');
});
