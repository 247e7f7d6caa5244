import type { ReportFormat } from '@codecharter/engine';
import type { Interfaces } from '@oclif/core';
import { pluginFailure, unlinkRemedy } from './failure.js';

const HOOK = 'report_formats';
const FORMAT_NAME = /^[a-z][a-z0-9-]*$/;

const isFormat = (format: Partial<ReportFormat> | undefined): boolean =>
  typeof format?.name === 'string' && FORMAT_NAME.test(format.name) && typeof format.render === 'function';

export interface PluginFormat extends ReportFormat {
  readonly plugin: string;
}

/** What the plugins' `report_formats` hooks return, in the order of the plugins' names. */
export async function pluginFormats(config: Interfaces.Config): Promise<PluginFormat[]> {
  const { successes, failures } = await config.runHook(HOOK, {}, undefined, true);
  const broken = (name: string, cause: unknown): Error =>
    pluginFailure(name, `failed in its ${HOOK} hook`, cause, unlinkRemedy(name));
  if (failures[0]) throw broken(failures[0].plugin.name, failures[0].error);
  const formats: PluginFormat[] = [];
  for (const { plugin, result } of successes.sort((a, b) => (a.plugin.name < b.plugin.name ? -1 : 1))) {
    if (!Array.isArray(result) || !result.every(isFormat))
      throw broken(plugin.name, 'It must return a list of { name, render }, with names such as "my-format"');
    for (const format of result as ReportFormat[]) {
      const earlier = formats.find(({ name }) => name === format.name);
      if (earlier) throw broken(plugin.name, `${earlier.plugin} has a format "${format.name}" too`);
      formats.push(guarded(format, plugin.name));
    }
  }
  return formats;
}

function guarded(format: ReportFormat, plugin: string): PluginFormat {
  return {
    name: format.name,
    plugin,
    render(result, context) {
      try {
        const report: unknown = format.render(result, context);
        if (typeof report === 'string') return report;
        // Its rejection would end the process with the exit code of findings.
        if (report instanceof Promise) report.catch(() => undefined);
        throw new Error('render must return a string');
      } catch (error) {
        throw pluginFailure(plugin, `failed in its format "${format.name}"`, error);
      }
    },
  };
}
