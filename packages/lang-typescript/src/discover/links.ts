import type { Package } from './packages.js';

const RENAMED = /^workspace:((?:@[^/@]+\/)?[^@]+)@/;
const FETCHED = /^(?:npm:.+@|npm:[@a-z]|(?:git(?:hub|lab|\+\w+)?|bitbucket|https?|jsr):)/;

/** Settles the dependencies whose name alone does not say whether an install links a package of the workspace. */
export async function withLinks(own: Package, packages: readonly Package[]): Promise<Package> {
  if (own.workspace === undefined) return own;
  const sibling = (name: string | undefined): Package | undefined =>
    packages.find(({ manifest, workspace }) => workspace === own.workspace && manifest.name === name);
  const links = [...own.manifest.links];
  const namesakes: string[] = [];
  for (const { target, version: range = '', scope } of own.dependencies) {
    const renamed = RENAMED.exec(range)?.[1];
    const other = sibling(renamed ?? target);
    if (!other) continue;
    if (renamed !== undefined) links.push([target, other.folder]);
    else if (scope !== 'peer' && (await isFetched(range, other.version))) namesakes.push(target);
  }
  return { ...own, manifest: { ...own.manifest, links, namesakes } };
}

async function isFetched(range: string, version: string | undefined): Promise<boolean> {
  if (FETCHED.test(range)) return true;
  if (version === undefined || range === version || !/^[\^~<>=v\s]*\d/.test(range)) return false;
  const { default: satisfies } = await import('semver/functions/satisfies.js');
  return !satisfies(version, range, { includePrerelease: true, loose: true });
}
