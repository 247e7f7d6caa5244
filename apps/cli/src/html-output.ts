import { type AnalyzeRequest, builtInFormats, type Engine, type ReportFormat } from '@codecharter/engine';
import type { Output } from './outputs.js';

/** `html` is only a name until it is asked for, since it needs the console's package and the whole graph. */
export type NamedFormat = ReportFormat | { readonly name: 'html' };

export const ANALYSIS_FORMATS: readonly NamedFormat[] = [...builtInFormats, { name: 'html' }];

export async function loadFormats(
  outputs: readonly Output<NamedFormat>[],
  engine: Engine,
  request: AnalyzeRequest,
): Promise<Output[]> {
  const loaded: Output[] = [];
  for (const { format, path } of outputs) {
    if ('render' in format) loaded.push({ format, path });
    else {
      const { htmlFormat } = await import('@codecharter/console/report');
      loaded.push({ format: await htmlFormat(engine, request), path });
    }
  }
  return loaded;
}
