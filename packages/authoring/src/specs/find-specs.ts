import { isRuleFile, type RuleFile, ruleIdOf } from '@codecharter/analysis';
import {
  type FileSource,
  fileNameOf,
  findPath,
  folderOf,
  joinPath,
  readText,
  UserError,
  walkFiles,
} from '@codecharter/files';

export interface SpecSource {
  readonly path: string;
  readonly text: string;
  /** Undefined if there is no rule beside the spec. */
  readonly rule: RuleFile | undefined;
}

export interface FoundSpecs {
  readonly specs: readonly SpecSource[];
  readonly rulesWithoutSpec: readonly RuleFile[];
}

const SPEC_EXTENSION = /\.spec\.md$/i;

export const specPathOf = (rulePath: string): string => joinPath(folderOf(rulePath), `${ruleIdOf(rulePath)}.spec.md`);

/** Equal for a rule and its spec. */
const pairKeyOf = (path: string): string => (isRuleFile(path) ? specPathOf(path) : path).normalize('NFC').toLowerCase();

async function pathsAt(files: FileSource, written: string): Promise<string[]> {
  const found = await findPath(files, written);
  const remedy = 'Name a .ccr rule, a .spec.md or a folder that holds them.';
  if (!found)
    throw new UserError({
      code: 'target-not-found',
      file: written,
      message: 'There is no such file or folder.',
      remedy,
    });
  const { path, kind } = found;
  if (kind === 'directory') return walkFiles(files, path, { enter: (folder) => fileNameOf(folder) !== 'node_modules' });
  if (!isRuleFile(path) && !SPEC_EXTENSION.test(path)) {
    throw new UserError({ code: 'not-a-rule', file: path, message: 'This is neither a rule nor a spec.', remedy });
  }
  const siblings = (await files.readDirectory(folderOf(path))) ?? [];
  return siblings
    .map(({ name }) => joinPath(folderOf(path), name))
    .filter((sibling) => pairKeyOf(sibling) === pairKeyOf(path));
}

/** Pairs the rules and specs at a path: one rule, one spec, or a folder. */
export async function findSpecs(files: FileSource, path: string): Promise<FoundSpecs> {
  const paths = await pathsAt(files, path);
  const read = async (file: string) => ({ path: file, text: (await readText(files, file)) ?? '' });
  const specs = await Promise.all(paths.filter((file) => SPEC_EXTENSION.test(file)).map(read));
  const rules = await Promise.all(
    paths.filter(isRuleFile).map(async (file) => ({ ...(await read(file)), id: ruleIdOf(file), isBuiltIn: false })),
  );
  const rulesByKey = new Map(rules.map((rule) => [pairKeyOf(rule.path), rule]));
  const specKeys = new Set(specs.map((spec) => pairKeyOf(spec.path)));
  return {
    specs: specs.map((spec) => ({ ...spec, rule: rulesByKey.get(pairKeyOf(spec.path)) })),
    rulesWithoutSpec: rules.filter((rule) => !specKeys.has(pairKeyOf(rule.path))),
  };
}
