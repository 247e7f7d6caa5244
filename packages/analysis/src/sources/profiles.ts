import { isAbsolute } from 'node:path';
import type { ProfileReference } from '@codecharter/config';
import { didYouMean } from '@codecharter/dsl';
import {
  diskFiles,
  type FileSource,
  fileNameOf,
  findPath,
  folderOf,
  normalizePath,
  relativePath,
  UserError,
} from '@codecharter/files';
import { readBundleManifest, readBundleRules } from './bundle.js';
import type { Catalogue } from './catalogue.js';
import { findInstalledPackage, findOutsidePackage, type PackageFinder, packageNameOf } from './installed-package.js';
import type { RuleFile } from './rule-files.js';

export type Resolution =
  | {
      readonly identity: string;
      readonly rules: readonly RuleFile[];
      /** The config asks for a version of a built-in profile that is not the one we have. */
      readonly isOtherVersion?: boolean;
    }
  | { readonly identity: string; readonly unresolvedReason: string };

type NamedProfile = Extract<ProfileReference, { kind: 'named' }>;

const BUILT_IN_PREFIX = /^(codecharter|codeguard)\//i;
const VENDOR_BUNDLE = /\.cgbundle$/i;
const ANY_VERSION = 'latest';

/** A profile as `--profile` names it. */
export function parseProfile(declared: string): ProfileReference {
  const origin = { declared, file: '--profile', line: 0 };
  if (/^\.{1,2}([\\/]|$)/.test(declared) || isAbsolute(declared) || VENDOR_BUNDLE.test(declared))
    return { kind: 'path', path: declared, ...origin };
  const at = declared.indexOf('@', 1);
  const [name, range] = at < 0 ? [declared, ''] : [declared.slice(0, at), declared.slice(at + 1)];
  return { kind: 'named', name, range: range || ANY_VERSION, ...origin };
}

/** Finds a profile's rules: in the catalogue, in a bundle of the workspace, or in a package that is installed or linked. */
export async function resolveProfile(
  reference: ProfileReference,
  catalogue: Catalogue,
  files: FileSource,
  findLinked?: PackageFinder,
): Promise<Resolution> {
  try {
    if (reference.kind === 'path') return await resolveBundle(reference.path, files);
    return (
      (await resolveBuiltIn(reference, catalogue)) ??
      (await resolvePackage(reference, files, findLinked)) ??
      notFound(reference, catalogue)
    );
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { identity: reference.kind === 'path' ? reference.path : reference.name, unresolvedReason: error.message };
  }
}

async function resolveBuiltIn(
  { name, range }: NamedProfile,
  { profiles, version }: Catalogue,
): Promise<Resolution | undefined> {
  const slug = name.replace(BUILT_IN_PREFIX, '').toLowerCase();
  const profile = profiles.get(slug);
  return (
    profile && {
      identity: `codecharter/${slug}@${version}`,
      rules: profile.rules,
      isOtherVersion: !(await satisfies(version, range)),
    }
  );
}

async function resolveBundle(written: string, source: FileSource): Promise<Resolution> {
  const { root } = source;
  const path = root !== undefined && isAbsolute(written) ? relativePath(root, written) : normalizePath(written);
  const unresolved = (unresolvedReason: string): Resolution => ({ identity: path || '.', unresolvedReason });
  if (VENDOR_BUNDLE.test(path)) {
    return unresolved(
      'A .cgbundle from the CodeCharter portal cannot be read. List the folder of its .ccr files under rules:, or make a profile of it with `codecharter rules pack`.',
    );
  }
  // A commit cannot hold a bundle that lies outside its repository.
  const files =
    root !== undefined && path.startsWith('../') && !(await findPath(source, path)) ? diskFiles(root) : source;
  const found = await findPath(files, path);
  if (!found)
    return unresolved('There is no such bundle. Correct the path, or make one with `codecharter rules pack`.');
  if (found.kind === 'file' && fileNameOf(found.path) !== 'package.json') {
    return unresolved(
      'It is a file. Name the folder that `codecharter rules pack` wrote, or install a package with npm and give its name.',
    );
  }
  const folder = found.kind === 'file' ? folderOf(found.path) : found.path;
  const manifest = await readBundleManifest(files, folder);
  if (!manifest)
    return unresolved('It has no package.json, so it is not a bundle. List a plain folder of rules under rules:.');
  return { identity: `${manifest.name}@${manifest.version}`, rules: await readBundleRules(files, folder, manifest) };
}

async function resolvePackage(
  { name, range }: NamedProfile,
  source: FileSource,
  findLinked?: PackageFinder,
): Promise<Resolution | undefined> {
  const packageName = BUILT_IN_PREFIX.test(name) ? undefined : packageNameOf(name);
  if (packageName === undefined) return undefined;
  const found =
    (await findInstalledPackage(source, packageName)) ?? findOutsidePackage(source, await findLinked?.(packageName));
  const manifest = found && (await readBundleManifest(found.files, found.folder));
  if (!found || !manifest) return undefined;
  const identity = `${packageName}@${manifest.version}`;
  if (await satisfies(manifest.version, range))
    return { identity, rules: await readBundleRules(found.files, found.folder, manifest) };
  const { default: validRange } = await import('semver/ranges/valid.js');
  const unresolvedReason = validRange(range)
    ? `Version ${manifest.version} is installed, which ${range} does not allow. Run \`npm install --save-dev "${packageName}@${range}"\`, or change the range.`
    : `"${range}" is not a version range. Write one such as ${manifest.version}, ^${manifest.version} or ${ANY_VERSION}.`;
  return { identity, unresolvedReason };
}

function notFound({ name }: NamedProfile, { profiles }: Catalogue): Resolution {
  const slugs = [...profiles.keys()];
  const [near] = didYouMean(name.slice(name.lastIndexOf('/') + 1), slugs, 1);
  const meant = near ?? slugs.find((slug) => name.endsWith(`/${slug}`));
  const builtIn = meant
    ? `Did you mean codecharter/${meant}?`
    : `The built-in ones are ${slugs.map((slug) => `codecharter/${slug}`).join(', ')}.`;
  const packageName = BUILT_IN_PREFIX.test(name) ? undefined : packageNameOf(name);
  const install = packageName
    ? ` If it is your team's npm package, install it: no node_modules folder here or above holds ${packageName}.`
    : '';
  return { identity: name, unresolvedReason: `There is no such profile. ${builtIn}${install}` };
}

async function satisfies(version: string, range: string): Promise<boolean> {
  if (range === ANY_VERSION) return true;
  const { default: test } = await import('semver/functions/satisfies.js');
  return test(version, range);
}
