import type { ReportedTest } from '@codecharter/coverage/test-results';
import { checkText, UserError } from '@codecharter/files';

export interface TestResult {
  /** The ways in which the runner names it, without arguments. */
  readonly names: readonly string[];
  readonly file?: string | undefined;
  readonly outcome: 'passed' | 'failed' | 'skipped';
}

export interface TestRun {
  /** For messages. */
  readonly name: string;
  readonly startedAtMs: number;
  readonly results: readonly TestResult[];
}

/** Reads a TRX file, JUnit XML, or the JSON of jest and vitest. `savedAtMs` stands in if it gives no start time. */
export async function parseTestRun(name: string, text: string, savedAtMs: number): Promise<TestRun> {
  const refuse = (message: string, line?: number): never => {
    const remedy = 'Give a TRX file (dotnet test --logger trx), JUnit XML, or the output of jest --json.';
    throw new UserError({ code: 'invalid-test-results', file: name, ...(line ? { line } : {}), message, remedy });
  };
  checkText(name, text, 'records');
  let read: Read | undefined;
  try {
    read = text.trimStart().startsWith('<') ? await readXml(name, text.trimStart()) : readJest(JSON.parse(text));
  } catch (error) {
    if (error instanceof UserError) refuse(error.problem.message, error.problem.line);
    refuse(`This cannot be read: ${(error as Error).message.split('\n')[0]}.`);
  }
  if (!read?.results.length) return refuse('There is no test result in this file.');
  return { name, startedAtMs: Math.min(savedAtMs, read.startedAtMs || savedAtMs), results: read.results };
}

type Read = Omit<TestRun, 'name'>;

/** `Acme.Outer+Inner, Acme.Tests` and `Method(x: 1)` as the source names them. */
function memberName(className: string, method: string): string {
  const type = className
    .replace(/[,(<].*/s, '')
    .replaceAll('+', '.')
    .replace(/`\d+/g, '');
  const bare = method.replace(/\s*[(<].*/s, '').replaceAll('+', '.');
  return bare.startsWith(`${type}.`) ? bare : `${type}.${bare}`;
}

async function readXml(name: string, text: string): Promise<Read> {
  const { readXmlTestResults } = await import('@codecharter/coverage/test-results');
  const { format, startedAtMs = 0, tests } = await readXmlTestResults([text], name);
  return { startedAtMs, results: tests.map(format === 'trx' ? fromTrx : fromJUnit) };
}

function fromTrx({ name, className = '', method, outcome }: ReportedTest): TestResult {
  return { names: [method === undefined ? name.replace(/\(.*/s, '') : memberName(className, method)], outcome };
}

function fromJUnit({ name, className = '', file, outcome }: ReportedTest): TestResult {
  // Vitest puts the file where others put the class.
  const isFile = /\.[cm]?[jt]sx?$/.test(className) && !className.endsWith(` ${name}`) && className !== name;
  return {
    names: [memberName(className, name), name.trim().replaceAll(' > ', ' ')],
    file: file ?? (isFile ? className : undefined),
    outcome,
  };
}

interface JestReport {
  readonly startTime?: number;
  readonly testResults?: readonly {
    readonly name?: string;
    readonly assertionResults?: readonly { readonly fullName?: string; readonly status?: string }[];
  }[];
}

function readJest(report: JestReport | null): Read {
  const results = (report?.testResults ?? []).flatMap(({ name: file, assertionResults = [] }) =>
    assertionResults.map(
      ({ fullName = '', status }): TestResult => ({
        names: [fullName.trim()],
        file,
        outcome: (['passed', 'failed'] as const).find((known) => known === status?.toLowerCase()) ?? 'skipped',
      }),
    ),
  );
  return { startedAtMs: Number(report?.startTime), results };
}
