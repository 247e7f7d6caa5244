import { compareOrdinal } from '@codecharter/files';
import { readXmlTestResults } from '../reports/test-results.js';
import { streamText } from '../reports/text-stream.js';
import { failedTest, type TestCounts } from './suite.js';

/** Adds up the results files of a test project, which has one for each target framework. */
export async function countTests(paths: readonly string[], signal?: AbortSignal): Promise<TestCounts> {
  const counts: TestCounts = { total: 0, passed: 0, failed: 0, failedTests: [] };
  for (const path of paths) {
    const results = await readXmlTestResults(streamText(path, path, signal), path);
    for (const key of ['total', 'passed', 'failed'] as const) counts[key] += results.counts[key];
    for (const { name, outcome, message, stackTrace } of results.tests)
      if (outcome === 'failed') counts.failedTests.push(failedTest(name, message, stackTrace));
  }
  counts.failedTests.sort((a, b) => compareOrdinal(a.name, b.name));
  return counts;
}
