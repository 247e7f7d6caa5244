import { readText, walkFiles } from '@codecharter/files';

/** One project of all `.words` files and those that `include.txt` names, with `options.txt` as its options. */
export function wordsLanguage({ id = 'words', build = '1', query = '' } = {}) {
  return {
    id,
    discoveries: 0,
    codeBlockExtensions: {},
    buildId: () => build,
    extractorUrl: new URL(`./words-extractor.js${query}`, import.meta.url).href,
    link: () => {
      throw new Error('A workspace does not link.');
    },
    async discover({ files, target }) {
      this.discoveries++;
      const found = (await walkFiles(files, target)).filter((path) => path.endsWith(`.${id}`));
      const included = (await readText(files, 'include.txt'))?.split('\n') ?? [];
      const project = {
        id,
        name: id,
        language: id,
        isTest: false,
        isInTarget: true,
        files: [...found, ...included].sort(),
        projectReferences: [],
        packageReferences: [],
        additionalFiles: [],
        extractOptions: (await readText(files, 'options.txt')) ?? '',
        settings: null,
      };
      const projects = found.length > 0 ? [project] : [];
      return { projects, targetKind: 'folder', notices: [], failures: [], unanalysed: [] };
    },
  };
}
