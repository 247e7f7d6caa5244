import type { AnalysisResult } from '@codecharter/analysis';

export interface ReportContext {
  /** Whether the output may hold ANSI colours. */
  readonly color?: boolean;
  readonly verbose?: boolean;
  readonly toolVersion: string;
}

export interface ReportFormat {
  /** What `--output` calls it. */
  readonly name: string;
  /** The whole report, ending with a line break. */
  render(result: AnalysisResult, context: ReportContext): string;
}
