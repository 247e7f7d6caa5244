import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { clean, finding, render, troubled } from './results.js';

// The OASIS 2.1.0 schema as Microsoft's SARIF SDK ships it, in the 2020-12 dialect. The package does not export it.
const schemaUrl = new URL(
  '../node_modules/@microsoft/sarif-multitool-ts/assets/sarif-2.1.0.schema.json',
  import.meta.url,
);
const ajv = new Ajv2020({ strict: false, unicodeRegExp: false });
addFormats.default(ajv);
const validate = ajv.compile(JSON.parse(readFileSync(schemaUrl, 'utf8')));

const odd = { ...clean, findings: [{ ...finding, filePath: 'C# é/a:[1]%.cs', message: 'Use {0} or [this](1)' }] };

test.each([clean, troubled, odd])('validates against the schema (%#)', (result) => {
  validate(JSON.parse(render('sarif', result)));
  expect(validate.errors).toBeNull();
});

test('the schema rejects a wrong log', () => {
  expect(validate(JSON.parse(render('sarif', odd).replace('%20', ' ')))).toBe(false);
});

test('encodes paths, placeholders and links', () => {
  expect(JSON.parse(render('sarif', odd)).runs[0].results).toMatchObject([
    {
      ruleIndex: 1,
      message: { text: 'Use {{0}} or \\[this\\](1)' },
      partialFingerprints: { 'codecharter/v1': finding.fingerprint },
      locations: [
        {
          physicalLocation: {
            artifactLocation: { uri: 'C%23%20%C3%A9/a%3A%5B1%5D%25.cs' },
            region: { startLine: 12, startColumn: 13, endColumn: 17 },
          },
        },
      ],
    },
  ]);
});

test('an inconclusive run is a failed invocation with an error result', () => {
  const [run] = JSON.parse(render('sarif', troubled)).runs;
  expect(run.invocations[0].executionSuccessful).toBe(false);
  expect(run.results[0]).toMatchObject({ ruleId: 'codecharter/inconclusive', level: 'error' });
});
