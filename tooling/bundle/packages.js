// Finds packages on disk, the way Node does.
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

export const repository = realpathSync(fileURLToPath(new URL('../..', import.meta.url)));

export const slashed = (path) => path.split(sep).join('/');

export function packageAt(folder) {
  const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return { folder, manifest, name: manifest.name, isOurs: !relative(repository, folder).includes('node_modules') };
}

/** The package that holds a file. A manifest without a name only sets the module type of a folder. */
export function packageOf(file) {
  const folder = dirname(file);
  if (folder === file) throw new Error('The file is in no package.');
  const found = existsSync(join(folder, 'package.json')) ? packageAt(folder) : undefined;
  return found?.name && found.manifest.version ? found : packageOf(folder);
}

/** The package that `import name` finds from a folder, if it is installed. */
export function findPackage(name, from) {
  const folder = join(from, 'node_modules', name);
  if (existsSync(join(folder, 'package.json'))) return packageAt(realpathSync(folder));
  return dirname(from) === from ? undefined : findPackage(name, dirname(from));
}

/** Optional dependencies count if they are installed, which for native addons depends on the platform. */
export function dependenciesOf({ folder, manifest }) {
  const { dependencies = {}, optionalDependencies = {} } = manifest;
  return Object.keys({ ...dependencies, ...optionalDependencies }).flatMap((name) => {
    const found = findPackage(name, folder);
    if (!found && !(name in optionalDependencies)) throw new Error(`${name}, which ${folder} needs, is not installed.`);
    return found ?? [];
  });
}

/** The given packages and all that they depend on, nearest first. */
export function withDependencies(packages, isWanted = () => true) {
  const found = new Map(packages.map((item) => [item.folder, item]));
  for (const item of found.values()) {
    for (const next of dependenciesOf(item).filter(isWanted)) if (!found.has(next.folder)) found.set(next.folder, next);
  }
  return [...found.values()];
}

/** A file, or all files below a folder, sorted. */
export function filesAt(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesAt(join(path, name)));
}
