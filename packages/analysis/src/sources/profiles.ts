import type { ProfileReference } from '@codecharter/config';
import { didYouMean } from '@codecharter/dsl';
import type { Catalogue } from './catalogue.js';
import type { RuleFile } from './rule-files.js';

export type Resolution =
  | {
      readonly identity: string;
      readonly rules: readonly RuleFile[];
      /** The config asks for a version of a built-in profile that is not the one we have. */
      readonly isOtherVersion?: boolean;
    }
  | { readonly identity: string; readonly unresolvedReason: string };

const BUILT_IN_PREFIX = /^(codecharter|codeguard)\//i;

/** A profile as `--profile` names it. */
export function parseProfile(declared: string): ProfileReference {
  const at = declared.indexOf('@', 1);
  const [name, range] = at < 0 ? [declared, 'latest'] : [declared.slice(0, at), declared.slice(at + 1)];
  return { kind: 'named', name, range, declared, file: '--profile', line: 0 };
}

export async function resolveProfile(reference: ProfileReference, catalogue: Catalogue): Promise<Resolution> {
  if (reference.kind === 'path') {
    return {
      identity: reference.path,
      unresolvedReason: 'A bundle cannot be read. Unpack its rules into a folder and list that under rules:.',
    };
  }
  const slug = reference.name.replace(BUILT_IN_PREFIX, '').toLowerCase();
  const profile = catalogue.profiles.get(slug);
  if (!profile) {
    const slugs = [...catalogue.profiles.keys()];
    const [near] = didYouMean(slug.slice(slug.lastIndexOf('/') + 1), slugs, 1);
    const hint = near
      ? `Did you mean codecharter/${near}?`
      : `The built-in ones are ${slugs.map((name) => `codecharter/${name}`).join(', ')}.`;
    return { identity: reference.name, unresolvedReason: `There is no such profile. ${hint}` };
  }
  const isOtherVersion = reference.range !== 'latest' && !(await satisfies(catalogue.version, reference.range));
  return { identity: `codecharter/${slug}@${catalogue.version}`, rules: profile.rules, isOtherVersion };
}

async function satisfies(version: string, range: string): Promise<boolean> {
  const { default: test } = await import('semver/functions/satisfies.js');
  return test(version, range);
}
