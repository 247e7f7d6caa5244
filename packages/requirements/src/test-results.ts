import { UserError } from '@codecharter/files';
import type { XmlElement } from '@rgrove/parse-xml';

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
  const { parseXml } = await import('@rgrove/parse-xml');
  let read: Read | undefined;
  try {
    const root = text.trimStart().startsWith('<') ? parseXml(text.trimStart()).root : undefined;
    read = root ? (root.name.endsWith('TestRun') ? readTrx(root) : readJUnit(root)) : readJest(JSON.parse(text));
  } catch (error) {
    const { message, line } = error as Error & { line?: number };
    refuse(`This cannot be read: ${message.split('\n')[0]}.`, line);
  }
  if (!read?.results.length) return refuse('There is no test result in this file.');
  return { name, startedAtMs: Math.min(savedAtMs, read.startedAtMs || savedAtMs), results: read.results };
}

type Read = Omit<TestRun, 'name'>;

function elementsNamed(parent: XmlElement, name: string): XmlElement[] {
  return parent.children.flatMap((child) => {
    if (!('attributes' in child)) return [];
    return child.name === name ? [child] : elementsNamed(child, name);
  });
}

/** `Acme.Outer+Inner, Acme.Tests` and `Method(x: 1)` as the source names them. */
function memberName(className: string, method: string): string {
  const type = className
    .replace(/[,(<].*/s, '')
    .replaceAll('+', '.')
    .replace(/`\d+/g, '');
  const bare = method.replace(/\s*[(<].*/s, '').replaceAll('+', '.');
  return bare.startsWith(`${type}.`) ? bare : `${type}.${bare}`;
}

function readTrx(root: XmlElement): Read {
  const names = new Map(
    elementsNamed(root, 'UnitTest').map((test) => {
      const { className = '', name = '' } = elementsNamed(test, 'TestMethod')[0]?.attributes ?? {};
      return [test.attributes.id, memberName(className, name)];
    }),
  );
  const results = elementsNamed(root, 'UnitTestResult').map(
    ({ attributes: { testId, testName = '', outcome = '' } }): TestResult => ({
      names: [names.get(testId) ?? testName.replace(/\(.*/s, '')],
      outcome:
        outcome === 'Passed' ? 'passed' : /^(Failed|Error|Timeout|Aborted)$/.test(outcome) ? 'failed' : 'skipped',
    }),
  );
  return { startedAtMs: Date.parse(elementsNamed(root, 'Times')[0]?.attributes.start ?? ''), results };
}

function readJUnit(root: XmlElement): Read {
  const results = elementsNamed(root, 'testcase').map((test): TestResult => {
    const { classname = '', name = '' } = test.attributes;
    // Vitest puts the file where others put the class.
    const file =
      test.attributes.file ??
      (/\.[cm]?[jt]sx?$/.test(classname) && !classname.endsWith(` ${name}`) && classname !== name
        ? classname
        : undefined);
    const has = (child: string): boolean => elementsNamed(test, child).length > 0;
    return {
      names: [memberName(classname, name), name.trim().replaceAll(' > ', ' ')],
      file,
      outcome: has('failure') || has('error') ? 'failed' : has('skipped') ? 'skipped' : 'passed',
    };
  });
  // Its timestamps have no time zone.
  return { startedAtMs: 0, results };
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
        outcome: status === 'passed' || status === 'failed' ? status : 'skipped',
      }),
    ),
  );
  return { startedAtMs: Number(report?.startTime), results };
}
