import { copyFile, stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { isWithinFolder, normalizePath } from '@codecharter/files';
import type { ProjectInfo } from '@codecharter/model';
import type { TestCommand } from '../request.js';
import { runProcess } from './process.js';
import { notSetUp, type RunContext, type Suite, type SuiteRun, testResult } from './suite.js';

export function commandSuite(command: TestCommand, projects: readonly ProjectInfo[]): Suite {
  const folder = normalizePath(command.directory ?? '');
  return {
    name: command.name,
    folder,
    projects: projects.map(({ id }) => id).filter((id) => isWithinFolder(id, folder)),
    run: (context) => runCommand(command, resolve(context.root, folder), context),
  };
}

/** Changes whenever the file is written. */
async function stampOf(path: string): Promise<string | undefined> {
  const stats = await stat(path, { bigint: true }).catch(() => undefined);
  return stats?.isFile() ? `${stats.ino}:${stats.mtimeNs}:${stats.size}` : undefined;
}

async function runCommand(
  { name, run: command, report }: TestCommand,
  cwd: string,
  context: RunContext,
): Promise<SuiteRun> {
  const expand = (text: string): string => text.split('{results}').join(context.results);
  const path = resolve(cwd, expand(report.replaceAll('\\', '/')));
  if (!(await stat(cwd).catch(() => undefined))?.isDirectory())
    return notSetUp(name, `The directory of "${name}" does not exist: ${cwd}. Correct it under coverage.commands.`);
  const before = await stampOf(path);
  const run = await runProcess(command.map(expand), { ...context, cwd });
  if (run.startError)
    return notSetUp(
      name,
      `"${name}" cannot start ${command[0]} (${run.startError}). Install it, or correct the command under coverage.commands.`,
    );
  const result = testResult(name, run, context);
  const after = await stampOf(path);
  if (after === undefined || after === before) return { result, reports: [] };
  const copy = join(context.results, 'measured.report');
  await copyFile(path, copy);
  return { result, reports: [copy] };
}
