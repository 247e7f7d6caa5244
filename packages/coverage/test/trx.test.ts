import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { failedTest } from '../src/runners/suite.js';
import { countTests } from '../src/runners/trx.js';

const folder = mkdtempSync(join(tmpdir(), 'trx-'));
afterAll(() => rmSync(folder, { recursive: true }));

test('the results of two target frameworks add up, and a failure keeps its own message', async () => {
  const file = join(folder, 'results.trx');
  writeFileSync(
    file,
    `<TestRun><Results>
      <UnitTestResult testName="Shop.Adds" outcome="Failed">
        <Output><ErrorInfo><Message>1 &lt; 2</Message><StackTrace>at Shop.Adds()</StackTrace></ErrorInfo></Output>
      </UnitTestResult>
      <UnitTestResult testName="Shop.Later" outcome="NotExecuted"><Output><Message>Skipped</Message></Output></UnitTestResult>
      <UnitTestResult testName="Shop.Counts" outcome="Passed" />
    </Results><ResultSummary><Counters total="3" passed="1" failed="1" /></ResultSummary></TestRun>`,
  );
  const failure = failedTest('Shop.Adds', '1 < 2', 'at Shop.Adds()');
  expect(await countTests([file, file])).toEqual({ total: 6, passed: 2, failed: 2, failedTests: [failure, failure] });
});
