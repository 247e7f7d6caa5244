// One report for each entry point of each published library.
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import { packageAt, repository } from '../bundle/packages.js';
import { publicProgram } from './public-program.js';

function entryPoints() {
  return ['packages', 'apps']
    .flatMap((parent) => readdirSync(join(repository, parent)).map((name) => join(repository, parent, name)))
    .filter((folder) => existsSync(join(folder, 'package.json')))
    .map(packageAt)
    .filter(({ manifest }) => !manifest.private)
    .flatMap(({ folder, name, manifest }) =>
      Object.entries(manifest.exports ?? {})
        .filter(([subpath, { types }]) => types && !subpath.startsWith('./internal'))
        .map(([subpath, { types }]) => ({ folder, specifier: name + subpath.slice(1), file: join(folder, types) })),
    );
}

function declarationsOf({ folder, file, specifier }, program, scratch) {
  const config = ExtractorConfig.prepare({
    packageJsonFullPath: join(folder, 'package.json'),
    configObject: {
      projectFolder: folder,
      mainEntryPointFilePath: file,
      newlineKind: 'lf',
      compiler: { overrideTsconfig: {} },
      tsdocMetadata: { enabled: false },
      apiReport: {
        enabled: true,
        reportFileName: 'report',
        reportFolder: scratch,
        reportTempFolder: scratch,
        includeForgottenExports: true,
      },
    },
  });
  const messageCallback = (message) => {
    if (message.logLevel === 'error') throw new Error(`${specifier}: ${message.text}`);
    message.handled = true;
  };
  Extractor.invoke(config, { compilerState: { program }, localBuild: true, messageCallback });
  // Its comments only say what is documented, which is no part of the promise.
  return /```ts\n(.*)```/s
    .exec(readFileSync(join(scratch, 'report.api.md'), 'utf8'))[1]
    .replace(/^ *(\/\/.*|\/\*\*[\s\S]*?\*\/)\n/gm, '')
    .trim();
}

/** A public declaration that names another package's internal one would promise that too. */
function leaksOf(specifier, text, exportsBySpecifier) {
  return [...text.matchAll(/^import (?:type )?\{ (\w+).* from '(@codecharter\/.*)';$/gm)]
    .filter(([, name, from]) => !exportsBySpecifier.get(from)?.has(name))
    .map(([, name, from]) => `${specifier} uses ${name}, which is internal to ${from}. Make both public, or neither.`);
}

export function libraryReports() {
  const entries = entryPoints();
  const program = publicProgram(entries.map(({ file }) => file));
  const checker = program.getTypeChecker();
  const exportsOf = ({ file }) => checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)));
  const names = new Map(entries.map((entry) => [entry.specifier, new Set(exportsOf(entry).map(({ name }) => name))]));
  const scratch = mkdtempSync(join(tmpdir(), 'api-report-'));
  try {
    const [files, problems] = [{}, []];
    for (const entry of entries.filter(({ specifier }) => names.get(specifier).size > 0)) {
      const text = declarationsOf(entry, program, scratch);
      const name = entry.specifier.replace('@codecharter/', '').replaceAll('/', '.');
      files[`libraries/${name}.md`] = `# ${entry.specifier}\n\n\`\`\`ts\n${text}\n\`\`\`\n`;
      problems.push(...leaksOf(entry.specifier, text, names));
    }
    return { files, problems };
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
