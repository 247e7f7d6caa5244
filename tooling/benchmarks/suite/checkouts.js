import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

/** The repositories that have targets, each with a file that only it has. */
const MARKERS = {
  jellyfin: 'Jellyfin.Server/Jellyfin.Server.csproj',
  bitwarden: 'LICENSE_BITWARDEN.txt',
  excalidraw: 'excalidraw-app/package.json',
  typeorm: 'src/data-source/DataSource.ts',
};

/** The path of each known repository in the folder: the one of that name, or else the one with its content. */
export function findCheckouts(folder) {
  const candidates = [folder, ...readdirSync(folder).map((name) => join(folder, name))];
  const find = (name) =>
    candidates.find((path) => path.toLowerCase() === join(folder, name).toLowerCase()) ??
    candidates.find((path) => existsSync(join(path, MARKERS[name])));
  return Object.fromEntries(Object.keys(MARKERS).map((name) => [name, find(name)]));
}
