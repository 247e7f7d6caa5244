import { diskFiles, type FileSource, fileNameOf, walkFiles } from '@codecharter/files';
import type { CodeModel } from '@codecharter/model';

/** A workspace on disk: its code model, and every path in it, whether a language reads the file or not. */
export interface Tree {
  readonly root: string;
  readonly files: FileSource;
  readonly model: CodeModel;
  readonly paths: ReadonlySet<string>;
}

export async function readTree(root: string, model: CodeModel): Promise<Tree> {
  const files = diskFiles(root);
  const listed = await walkFiles(files, '', {
    gitignore: true,
    enter: (folder) => fileNameOf(folder) !== 'node_modules',
  });
  return { root, files, model, paths: new Set([...listed, ...model.files.map(({ path }) => path)]) };
}
