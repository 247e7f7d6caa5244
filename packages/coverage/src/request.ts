import type { FileChange } from '@codecharter/git';
import type { CodeModel } from '@codecharter/model';
import type { Control } from './result.js';

export interface Minimums {
  readonly minimumPercent?: number | undefined;
  /** For changed lines. By default the overall one. */
  readonly minimumDiffPercent?: number | undefined;
  readonly minimumBranchPercent?: number | undefined;
}

/** A program that runs tests and writes a report. `{results}` in `run` and `report` stands for an empty folder. */
export interface TestCommand {
  readonly name: string;
  readonly run: readonly string[];
  /** Relative to `directory`. */
  readonly report: string;
  /** Where it runs, relative to the workspace. */
  readonly directory?: string | undefined;
}

/** The `coverage` section of a config. */
export interface CoverageSettings extends Minimums {
  readonly excludedDirectories?: readonly string[] | undefined;
  readonly commands?: readonly TestCommand[] | undefined;
  /** For each suite. */
  readonly timeoutSeconds?: number | undefined;
}

/** The minimums and the time-out given here override those in `settings`. */
export interface GateRequest extends Minimums, Control {
  /** The absolute workspace folder. */
  readonly root: string;
  /** Of the files on disk. Its target says which tests to run. */
  readonly model: CodeModel;
  readonly settings?: CoverageSettings | undefined;
  readonly isExcluded?: ((path: string) => boolean) | undefined;
  readonly timeoutSeconds?: number | undefined;
  /** Absolute paths of reports to gate. Nothing is run. */
  readonly reports?: readonly string[] | undefined;
  /** Gates what an earlier run left in `resultsRoot`. */
  readonly skipTests?: boolean | undefined;
  /** Absolute. By default `TestResults` in the workspace. */
  readonly resultsRoot?: string | undefined;
  /** Limits the gate to these lines, numbered as the files on disk are. */
  readonly changes?: { readonly files: readonly FileChange[]; readonly gitRef?: string | undefined } | undefined;
  /** Runs only the suites that can reach the changes. */
  readonly onlyAffected?: boolean | undefined;
}
