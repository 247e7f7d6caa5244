import { didYouMean, type Severity } from '@codecharter/dsl';
import { normalizePath } from '@codecharter/files';
import type { ProfileEntry, ProfileReference } from './types.js';

export const EVERY_RULE = '*';

export const SEVERITY_NAMES = ['info', 'warn', 'warning', 'error'] as const;

export function toSeverity(name: (typeof SEVERITY_NAMES)[number]): Severity {
  return name === 'warning' ? 'warn' : name;
}

export function sameName(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

export function severityHint(written: string): string {
  return /^(off|none|false|disabled?|ignored?)$/i.test(written)
    ? ' To turn a rule off, list it under "ignore".'
    : suggest(written, SEVERITY_NAMES);
}

/** ` Did you mean "x"?`, or nothing. */
export function suggest(name: string, candidates: readonly string[]): string {
  const [nearest] = didYouMean(name, candidates, 1);
  return nearest === undefined ? '' : ` Did you mean "${nearest}"?`;
}

/** A path or path glob as people write it, with forward slashes and without `./` or a closing slash. */
export function cleanPath(path: string): string {
  return normalizePath(path.trim()) || '.';
}

/** Splits `<rule>.<name>`. Rule ids may hold dots; parameter names cannot. */
export function splitParameterKey(key: string): { rule: string; name: string } | undefined {
  const dot = key.lastIndexOf('.');
  return dot > 0 && dot < key.length - 1 ? { rule: key.slice(0, dot), name: key.slice(dot + 1) } : undefined;
}

export function parseProfile(
  value: ProfileEntry['value'],
): { kind: 'named'; name: string; range: string } | { kind: 'path'; path: string } {
  if (typeof value !== 'string') return { kind: 'path', path: cleanPath(value.path) };
  const text = value.trim();
  if (/^\.{1,2}[\\/]|\.cgbundle$/i.test(text)) return { kind: 'path', path: cleanPath(text) };
  // The search starts at 1, since an npm scope begins with the same sign.
  const at = text.indexOf('@', 1);
  if (at < 0) return { kind: 'named', name: text, range: 'latest' };
  return { kind: 'named', name: text.slice(0, at).trim(), range: text.slice(at + 1).trim() || 'latest' };
}

export function isWellFormedProfile(value: string): boolean {
  const profile = parseProfile(value);
  return profile.kind === 'path' || /^(@?\w[\w.-]*\/)?\w[\w.-]*$/.test(profile.name);
}

/** Equal for two references to one profile, whatever their versions. */
export function profileIdentity(value: ProfileEntry['value']): string {
  const profile = parseProfile(value);
  if (profile.kind === 'path') return `path:${profile.path}`;
  return profile.name.toLowerCase().replace(/^codeguard\//, 'codecharter/');
}

export function toProfileReference({ value, file, line }: ProfileEntry): ProfileReference {
  return { ...parseProfile(value), declared: typeof value === 'string' ? value : value.path, file, line };
}
