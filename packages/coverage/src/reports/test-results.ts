import { detached } from './text-stream.js';
import { type Attributes, readXml } from './xml.js';

/** @internal */
export interface ReportedTest {
  /** As the runner displays it. */
  name: string;
  className: string | undefined;
  /** Only from TRX, where the displayed name can be any text. */
  method?: string | undefined;
  file?: string | undefined;
  outcome: 'passed' | 'failed' | 'skipped';
  /** Only from TRX, and only of a failed test. */
  message: string;
  stackTrace: string;
}

/** @internal */
export interface XmlTestResults {
  readonly format: 'trx' | 'junit';
  /** Only from TRX: JUnit's timestamps have no time zone. */
  readonly startedAtMs: number | undefined;
  /** The runner's own sums, from TRX. */
  readonly counts: { readonly total: number; readonly passed: number; readonly failed: number };
  readonly tests: readonly ReportedTest[];
}

const FAILED = /^(?:failed|error|timeout|aborted)$/i;

const inLowerCase = (attributes: Attributes): Attributes =>
  Object.fromEntries(Object.entries(attributes).map(([key, value = '']) => [key.toLowerCase(), detached(value)]));

/** Reads TRX or JUnit XML. Throws a `UserError` that names `file` if it is not well formed. @internal */
export async function readXmlTestResults(
  pieces: AsyncIterable<string> | Iterable<string>,
  file: string,
): Promise<XmlTestResults> {
  const counts = { total: 0, passed: 0, failed: 0 };
  const tests: { id: string | undefined; test: ReportedTest }[] = [];
  const methods = new Map<string | undefined, { className: string; method: string }>();
  // The rows of a data-driven test lie inside its result.
  const open: ReportedTest[] = [];
  let format: XmlTestResults['format'] = 'junit';
  let startedAtMs: number | undefined;
  let definedId: string | undefined;

  const start = (test: Omit<ReportedTest, 'message' | 'stackTrace'>, id?: string): void => {
    const started = { ...test, message: '', stackTrace: '' };
    tests.push({ id, test: started });
    open.push(started);
  };
  const openInTrx = (name: string, attributes: Attributes): void => {
    const amount = (key: string): number => Number(attributes[key]) || 0;
    if (name === 'times') startedAtMs = Date.parse(attributes.start ?? '') || undefined;
    else if (name === 'unittest') definedId = attributes.id;
    else if (name === 'testmethod')
      methods.set(definedId, { className: attributes.classname ?? '', method: attributes.name ?? '' });
    else if (name === 'counters') {
      counts.total += amount('total');
      counts.passed += amount('passed');
      counts.failed += amount('failed') + amount('error') + amount('timeout') + amount('aborted');
    } else if (name === 'unittestresult') {
      const { testid, testname = '', outcome: written = '' } = attributes;
      const outcome = /^passed$/i.test(written) ? 'passed' : FAILED.test(written) ? 'failed' : 'skipped';
      start({ name: testname, className: undefined, outcome }, testid);
    }
  };
  const openInJUnit = (name: string, attributes: Attributes): void => {
    const test = open.at(-1);
    if (name === 'testcase')
      start({ name: attributes.name ?? '', className: attributes.classname, file: attributes.file, outcome: 'passed' });
    else if (test && (name === 'failure' || name === 'error')) test.outcome = 'failed';
    else if (test?.outcome === 'passed' && name === 'skipped') test.outcome = 'skipped';
  };

  await readXml(pieces, file, {
    textOf: new Set(['message', 'stacktrace']),
    open(name, attributes, parents) {
      if (parents.length === 0 && name.endsWith('testrun')) format = 'trx';
      (format === 'trx' ? openInTrx : openInJUnit)(name, inLowerCase(attributes));
    },
    close(name, text) {
      const test = open.at(-1);
      if (name === 'unittestresult' || name === 'testcase') open.pop();
      else if (test?.outcome === 'failed' && name === 'message') test.message = text;
      else if (test?.outcome === 'failed' && name === 'stacktrace') test.stackTrace = text;
    },
  });
  return { format, startedAtMs, counts, tests: tests.map(({ id, test }) => Object.assign(test, methods.get(id))) };
}
