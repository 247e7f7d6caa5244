// VS Code loads one CommonJS file, with no node_modules beside it.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { licenceOf, renderLicences } from '../../../tooling/bundle/licences.js';
import { packageOf } from '../../../tooling/bundle/packages.js';

const folder = fileURLToPath(new URL('..', import.meta.url));
const { metafile } = await build({
  absWorkingDir: folder,
  metafile: true,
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

const others = Object.entries(metafile.outputs['dist/extension.cjs'].inputs)
  .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
  .map(([path]) => packageOf(join(folder, path)))
  .filter(({ isOurs }) => !isOurs);
writeFileSync(
  join(folder, 'dist/THIRD-PARTY-NOTICES.md'),
  `# Third-party notices\n\n${renderLicences(others.map(licenceOf))}`,
);
