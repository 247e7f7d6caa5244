import { existsSync } from 'node:fs';
import { join } from 'node:path';
import {
  type FileUpdate,
  findClient,
  installHooks,
  type Machine,
  registerServer,
  uninstallHooks,
  unregisterServer,
} from '@codecharter/clients';
import { UserError } from '@codecharter/files';
import { RuleStore, SETTINGS_FILE, updateClients } from '@codecharter/pathrule-store';

export interface InstallRequest {
  readonly root: string;
  readonly client: string;
  readonly machine: Machine;
  readonly dryRun?: boolean | undefined;
}

export interface Installation {
  readonly client: string;
  readonly files: readonly FileUpdate[];
  /** What is left for the person to do. */
  readonly nextSteps: readonly string[];
}

const SIGNS: Readonly<Record<string, readonly string[]>> = {
  'claude-code': ['.claude'],
  codex: ['.codex'],
  copilot: ['.copilot', '.github/copilot-instructions.md', '.github/instructions'],
  cursor: ['.cursor'],
  gemini: ['.gemini'],
  windsurf: ['.windsurf', '.devin', '.codeium/windsurf'],
};

/** The clients that have left their folders in the project or in the user's home. */
export function detectClients(root: string, { home }: Machine): string[] {
  return Object.keys(SIGNS).filter((id) =>
    SIGNS[id]?.some((sign) => existsSync(join(root, sign)) || existsSync(join(home, sign))),
  );
}

/** Adds the hooks and the MCP server to a client's project files, and the client to those that `sync` writes for. */
export async function install(request: InstallRequest): Promise<Installation> {
  const { id, mcp, hooks } = findClient(request.client);
  const nextSteps = hooks?.nextStep ? [hooks.nextStep] : [];
  const registration = { ...request, scope: 'project' as const };
  let isRegistering = mcp.projectFile !== undefined;
  // Tried first without writing, so that a file that does not parse stops all of it.
  await installHooks({ ...request, dryRun: true });
  if (!isRegistering) nextSteps.push(`For the MCP tools, run "codecharter mcp install --client ${id} --scope user".`);
  else {
    await registerServer({ ...registration, dryRun: true }).catch((error) => {
      if (!(error instanceof UserError) || error.problem.code !== 'already-registered') throw error;
      isRegistering = false;
    });
  }
  if (!request.dryRun) await updateClients(request.root, (clients) => [...clients, id]);
  return {
    client: id,
    files: [await installHooks(request), ...(isRegistering ? [await registerServer(registration)] : [])],
    nextSteps,
  };
}

/** Undoes `install`. A file that another installed client reads keeps its entries. The rules stay. */
export async function uninstall(request: InstallRequest): Promise<Installation> {
  const { id, mcp, hooks } = findClient(request.client);
  const { settings, problems } = await new RuleStore(request.root).read();
  // Without the list of clients, the entries of another could go too.
  const obstacle = problems.find(({ file }) => file === SETTINGS_FILE);
  if (obstacle) throw new UserError(obstacle);
  const others = (settings.clients ?? []).map(findClient).filter((client) => client.id !== id);
  const files: FileUpdate[] = [];
  if (!others.some((other) => other.hooks?.files[0] === hooks?.files[0])) files.push(await uninstallHooks(request));
  if (mcp.projectFile && !others.some((other) => other.mcp.projectFile === mcp.projectFile))
    files.push(await unregisterServer({ ...request, scope: 'project' }));
  if (!request.dryRun) await updateClients(request.root, () => others.map((other) => other.id));
  return { client: id, files, nextSteps: ['Run "pathrule sync" to remove its instruction files.'] };
}
