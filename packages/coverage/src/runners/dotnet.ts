import { join } from 'node:path';
import { diskFiles, folderOf, walkFiles } from '@codecharter/files';
import type { ProjectInfo } from '@codecharter/model';
import { ReportError } from '../reports/text-stream.js';
import { runProcess } from './process.js';
import { notSetUp, type RunContext, type Suite, type SuiteRun, testResult } from './suite.js';
import { countTests } from './trx.js';

const PROJECT_FILE = /\.(?:cs|fs|vb)proj$/i;
const NO_SDK = /No \.NET SDKs were found|compatible \.NET SDK was not found/;
const NO_COLLECTOR = /Unable to find a datacollector|Could not find data collector/;
const OTHER_PLATFORM =
  /Testing with VSTest target is no longer supported|Specifying a project for 'dotnet test' should be via '--project'/;

// Messages are matched in English, and a build server would outlive the run.
const ENVIRONMENT = {
  DOTNET_CLI_UI_LANGUAGE: 'en',
  DOTNET_CLI_TELEMETRY_OPTOUT: '1',
  DOTNET_NOLOGO: '1',
  DOTNET_CLI_USE_MSBUILD_SERVER: '0',
  MSBUILDDISABLENODEREUSE: '1',
  MSBUILDTERMINALLOGGER: 'off',
  // Elsewhere the compiler's server ends with the process group.
  ...(process.platform === 'win32' && { UseSharedCompilation: 'false' }),
};

export function dotnetSuites(projects: readonly ProjectInfo[]): Suite[] {
  return projects
    .filter(({ id, isTest, isInTarget }) => isTest && isInTarget && PROJECT_FILE.test(id))
    .map(({ id }) => ({ name: id, folder: folderOf(id), projects: [id], run: (context) => runDotnet(id, context) }));
}

async function runDotnet(project: string, context: RunContext): Promise<SuiteRun> {
  const { root, results, signal } = context;
  const options = ['--collect', 'XPlat Code Coverage', '--logger', 'trx', '--results-directory', results];
  // In the project's folder, so that its global.json chooses the SDK.
  const run = await runProcess(['dotnet', 'test', join(root, project), ...options], {
    ...context,
    cwd: join(root, folderOf(project)),
    env: ENVIRONMENT,
  });
  if (run.startError === 'ENOENT')
    return notSetUp(
      project,
      'The .NET SDK is missing: dotnet is not on PATH. Install it from https://dot.net, or gate an existing report with --report.',
    );

  const written = await walkFiles(diskFiles(results), '');
  const named = (pattern: RegExp): string[] =>
    written.filter((path) => pattern.test(path)).map((path) => join(results, path));
  const trx = named(/^[^/]+\.trx$/);
  // The logger copies each report to a deeper folder.
  const reports = named(/^[^/]+\/coverage\.(?:[^/]*\.)?(?:cobertura\.xml|info)$/);
  const counts = trx.length === 0 ? undefined : await countTests(trx, signal).catch(withoutCounts);
  const result = testResult(project, run, context, counts);

  if (!counts && NO_SDK.test(run.output))
    return notSetUp(
      project,
      `No .NET SDK that fits ${project} is installed. Install the one that global.json names from https://dot.net.`,
      result,
    );
  if (!counts && OTHER_PLATFORM.test(run.output))
    return notSetUp(
      project,
      `${project} uses Microsoft.Testing.Platform, where coverlet.collector does not work. Name its test command under coverage.commands, and its folder under coverage.excluded-directories.`,
      result,
    );
  if (reports.length === 0 && NO_COLLECTOR.test(run.output))
    return notSetUp(
      project,
      `${project} lacks the coverage collector. Run: dotnet add "${project}" package coverlet.collector`,
      result,
    );
  return {
    result,
    reports,
    hasNoTests: result.succeeded && trx.length === 0 && !/^Test run for |Run tests: /m.test(run.output),
  };
}

/** A run that was stopped can leave half a file. The exit code still tells that it failed. */
function withoutCounts(error: unknown): undefined {
  if (error instanceof ReportError) return undefined;
  throw error;
}
