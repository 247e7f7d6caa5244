import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { UserError } from '@codecharter/files';
// npm installs commands on Windows as .cmd files, which Node's own spawn refuses.
import spawn from 'cross-spawn';

/** Starts the language server of the program that the setting names, or else of the one on the PATH. */
export async function spawnServer(setting: string, cwd: string | undefined): Promise<ChildProcess> {
  const program = setting.trim() || 'codecharter';
  const child = spawn(program, ['lsp', '--stdio'], { cwd });
  await once(child, 'spawn').catch((error: NodeJS.ErrnoException) => {
    throw new UserError({
      code: 'server-not-started',
      message: `No file is being checked: "${program}" ${error.code === 'ENOENT' ? 'was not found' : `could not be started (${error.code})`}.`,
      remedy: 'Install the codecharter command, or set codecharter.path to it.',
    });
  });
  return child;
}
