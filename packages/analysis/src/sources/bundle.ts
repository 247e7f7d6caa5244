import { createHash } from 'node:crypto';
import {
  type FileSource,
  findPath,
  isObject,
  isWithinFolder,
  joinPath,
  normalizePath,
  readText,
  refuseNewerFormat,
  UserError,
} from '@codecharter/files';
import { type RuleFile, readRuleFolder } from './rule-files.js';

export const BUNDLE_FORMAT_VERSION = 1;

/** A folder whose `package.json` has a `codecharter` key. It is used where it lies, or published to npm. */
export interface BundleManifest {
  readonly name: string;
  readonly version: string;
  /** The folder of the rules, inside the bundle. */
  readonly rules: string;
  /** By path inside the bundle. A hand-written manifest may have none. */
  readonly checksums: Readonly<Record<string, string>> | undefined;
}

/** The same whatever line ends a checkout gave the text. */
export function checksumOf(text: string): string {
  return `sha256:${createHash('sha256').update(text.replace(/\r\n?/g, '\n')).digest('hex')}`;
}

function parseJson(file: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new UserError({
      code: 'bundle-invalid',
      file,
      message: `This is not JSON: ${(error as Error).message}.`,
      remedy: 'Correct it, or install it again.',
    });
  }
}

/** Undefined if the folder has no `package.json`. Throws a `UserError` if that is not a bundle's. */
export async function readBundleManifest(files: FileSource, folder: string): Promise<BundleManifest | undefined> {
  const file = joinPath(folder, 'package.json');
  const text = await readText(files, file);
  if (text === undefined) return undefined;
  const invalid = (message: string, remedy = 'Make the profile with `codecharter rules pack`.') =>
    new UserError({ code: 'bundle-invalid', file, message, remedy });

  const manifest = parseJson(file, text);
  if (!isObject(manifest) || !isObject(manifest.codecharter))
    throw invalid('There is no "codecharter" key, so this package is not a profile.');
  const { name, version } = manifest;
  const { formatVersion = BUNDLE_FORMAT_VERSION, rules = 'rules', checksums } = manifest.codecharter;
  refuseNewerFormat(formatVersion, BUNDLE_FORMAT_VERSION, { file });
  if (formatVersion !== BUNDLE_FORMAT_VERSION)
    throw invalid(`"codecharter.formatVersion" must be ${BUNDLE_FORMAT_VERSION}.`);
  if (typeof name !== 'string' || typeof version !== 'string')
    throw invalid('A profile needs a "name" and a "version".');
  if (typeof rules !== 'string' || !isWithinFolder(normalizePath(rules), ''))
    throw invalid('"codecharter.rules" must be a folder inside the package.');
  if (checksums !== undefined && !isObject(checksums))
    throw invalid('"codecharter.checksums" must map paths to checksums.');
  return { name, version, rules: normalizePath(rules), checksums: checksums as BundleManifest['checksums'] };
}

/** A rule that went missing or was edited would silently check something other than its version says. */
function differences(
  folder: string,
  rules: readonly RuleFile[],
  checksums: Readonly<Record<string, string>>,
): string[] {
  const key = (path: string): string => path.normalize('NFC');
  const expected = new Map(
    Object.entries(checksums).map(([path, checksum]) => [key(joinPath(folder, path)), checksum]),
  );
  const actual = new Map(rules.map(({ path, text }) => [key(path), checksumOf(text)]));
  return [...new Set([...expected.keys(), ...actual.keys()])].flatMap((path) => {
    if (!actual.has(path)) return `${path} is missing`;
    if (!expected.has(path)) return `${path} was added`;
    return actual.get(path) === expected.get(path) ? [] : `${path} was changed`;
  });
}

/** Reads text only: nothing in a bundle is ever run. */
export async function readBundleRules(
  files: FileSource,
  folder: string,
  manifest: BundleManifest,
): Promise<RuleFile[]> {
  const rulesFolder = joinPath(folder, manifest.rules);
  const rules = await readRuleFolder(files, (await findPath(files, rulesFolder))?.path ?? rulesFolder);
  const [first, ...others] = manifest.checksums ? differences(folder, rules, manifest.checksums) : [];
  if (first === undefined && rules.length > 0) return rules;
  const more = others.length > 0 ? `, with ${others.length} more like it` : '';
  const message =
    first === undefined ? `There is no rule in ${rulesFolder}.` : `${first} since the profile was packed${more}.`;
  throw new UserError({ code: 'bundle-damaged', message, remedy: 'Install or pack it again.' });
}
