// Bundles the console and the report, each as one script and one style sheet, into dist/web.
import { fileURLToPath } from 'node:url';
import { build } from 'vite';

for (const name of ['console', 'report']) {
  await build({
    configFile: false,
    root: fileURLToPath(new URL('..', import.meta.url)),
    logLevel: 'warn',
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      outDir: 'dist/web',
      emptyOutDir: false,
      reportCompressedSize: false,
      license: { fileName: `${name}.licenses.md` },
      lib: {
        entry: `web/${name}.tsx`,
        name: 'codecharter',
        formats: ['iife'],
        fileName: () => `${name}.js`,
        cssFileName: name,
      },
    },
  });
}
