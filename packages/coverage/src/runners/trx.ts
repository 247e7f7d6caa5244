import { compareOrdinal } from '@codecharter/files';
import { streamText } from '../reports/text-stream.js';
import { readXml } from '../reports/xml.js';
import { failedTest, type TestCounts } from './suite.js';

/** Adds up the results files of a test project, which has one for each target framework. */
export async function readTrx(paths: readonly string[], signal?: AbortSignal): Promise<TestCounts> {
  const counts: TestCounts = { total: 0, passed: 0, failed: 0, failedTests: [] };
  for (const path of paths) {
    let failing: { name: string; Message: string; StackTrace: string } | undefined;
    await readXml(streamText(path, path, signal), path, {
      textOf: new Set(['Message', 'StackTrace']),
      open(name, attributes) {
        const amount = (key: string): number => Number(attributes[key]) || 0;
        if (name === 'Counters') {
          counts.total += amount('total');
          counts.passed += amount('passed');
          counts.failed += amount('failed') + amount('error') + amount('timeout') + amount('aborted');
        } else if (name === 'UnitTestResult') {
          const isFailed = /^(?:Failed|Error|Timeout|Aborted)$/.test(attributes.outcome ?? '');
          failing = isFailed ? { name: attributes.testName ?? '', Message: '', StackTrace: '' } : undefined;
        }
      },
      close(name, text) {
        if (!failing) return;
        if (name === 'Message' || name === 'StackTrace') failing[name] = text;
        if (name !== 'UnitTestResult') return;
        counts.failedTests.push(failedTest(failing.name, failing.Message, failing.StackTrace));
        failing = undefined;
      },
    });
  }
  counts.failedTests.sort((a, b) => compareOrdinal(a.name, b.name));
  return counts;
}
