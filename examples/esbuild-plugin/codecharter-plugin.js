import { Engine } from '@codecharter/engine';

/**
 * Analyses the build's working folder. A finding of severity `error` fails the build, as does an inconclusive run.
 * @param {Pick<import('@codecharter/engine').AnalyzeRequest, 'profiles' | 'rules'>} [sources] Beside the config's.
 * @returns {import('esbuild').Plugin}
 */
export function codecharter(sources) {
  return {
    name: 'codecharter',
    setup(build) {
      const path = build.initialOptions.absWorkingDir ?? process.cwd();
      // One engine for all rebuilds, so that each analyses only what has changed.
      const engine = new Engine();
      build.onDispose(() => engine.close());
      build.onStart(async () => {
        const { findings, inconclusive } = await engine.analyze({ ...sources, path, pathsRelativeTo: path });
        const messagesOf = (wanted) => findings.filter(({ severity }) => severity === wanted).map(toMessage);
        return {
          errors: [...messagesOf('error'), ...inconclusive.map(({ text }) => ({ text }))],
          warnings: messagesOf('warn'),
        };
      });
    },
  };
}

function toMessage({ ruleId, message, recommendation, filePath, lineNumber, column = 1 }) {
  return {
    id: ruleId,
    text: message,
    location: filePath === undefined ? null : { file: filePath, line: lineNumber, column: column - 1 },
    notes: recommendation === undefined ? [] : [{ text: recommendation }],
  };
}
