// Times a cold `graph cycles --level files` beside dependency-cruiser's check for cycles.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CODECHARTER, newFolder, node } from './measure.js';

/** `folders` and `tsconfig` are for dependency-cruiser; we read the whole checkout. */
export async function importGraph(root, { folders, tsconfig }) {
  // Importing it installs the peers, which the other rows do not need.
  const { peersFolder } = await import('../../typescript-oracle/peers.js');
  const config = join(newFolder(), 'rules.json');
  const forbidden = [{ name: 'no-circular', severity: 'warn', from: {}, to: { circular: true } }];
  const options = {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: tsconfig && { fileName: tsconfig },
  };
  writeFileSync(config, JSON.stringify({ forbidden, options }));
  const cruise = join(peersFolder(), 'node_modules/dependency-cruiser/bin/dependency-cruise.mjs');
  return {
    cruiser: node([cruise, '--config', config, '-T', 'err', ...folders], { cwd: root }),
    imports: node([CODECHARTER, 'graph', 'cycles', '--level', 'files'], { cwd: root }),
  };
}
