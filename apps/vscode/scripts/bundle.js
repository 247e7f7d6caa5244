// VS Code loads one CommonJS file, with no node_modules beside it.
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

await build({
  absWorkingDir: fileURLToPath(new URL('..', import.meta.url)),
  entryPoints: ['src/extension.ts'],
  outfile: 'dist/extension.cjs',
  bundle: true,
  minify: true,
  platform: 'node',
  format: 'cjs',
  target: 'node20',
  mainFields: ['module', 'main'],
  // Only the language server analyses. The code that would load the engine is dropped as unused.
  external: ['vscode', '@codecharter/engine'],
  logLevel: 'warning',
  logOverride: { 'empty-import-meta': 'silent' },
});
