// Copies packages out of pnpm's linked store into a plain node_modules, which npm can pack.
import { cpSync } from 'node:fs';
import { basename, join } from 'node:path';
import { dependenciesOf } from './packages.js';

/** Types and source maps are much of the size, and nothing runs them. */
const UNUSED = /^node_modules$|\.map$|\.d\.[cm]?ts$/;

/** Hoists each package to the top, unless another version of it is in the way. */
export function copyPackages(packages, target) {
  const top = { folder: target, installed: new Map() };
  const waiting = packages.map((item) => ({ item, scopes: [top] }));
  for (const { item, scopes } of waiting) {
    const visible = scopes.find(({ installed }) => installed.has(item.name))?.installed.get(item.name);
    if (visible === item.folder) continue;
    const home = visible === undefined ? [top] : scopes;
    const folder = join(home[0].folder, 'node_modules', item.name);
    home[0].installed.set(item.name, item.folder);
    const filter = (path) => !UNUSED.test(basename(path));
    cpSync(item.folder, folder, { recursive: true, dereference: true, filter });
    const inner = [{ folder, installed: new Map() }, ...home];
    waiting.push(...dependenciesOf(item).map((dependency) => ({ item: dependency, scopes: inner })));
  }
}
