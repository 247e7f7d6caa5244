import { stripVTControlCharacters } from 'node:util';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { codeFrame } from '../src/code-frame.js';
import { clean, finding, render, troubled } from './results.js';

test('shows a finding with its code', () => {
  const output = render('console', {
    ...clean,
    findings: [finding],
    sourceLines: { [finding.filePath]: { [finding.lineNumber]: '\tasync void Save()' } },
  });
  expect(output.replace(/─{3,}/, '──')).toBe(`Rules: 2 from base (1 shadowed), 1 from rules

── Cart.cs (1) ──
src/Cart.cs:12
  [error] async-void
  Async void: Shop.Cart.Save
     12 | async void Save()
        |            ^^^^
  Fix: Return a Task.

1 finding (1 error, 0 warnings, 0 info) in 3 files.
`);
});

test('colour adds nothing but colour', () => {
  const coloured = render('console', troubled, { color: true });
  expect(coloured).toContain('\u001b[31m[error]');
  expect(stripVTControlCharacters(coloured)).toBe(render('console', troubled));
});

test('verbose shows what each rule examined and the work done', () => {
  expect(render('console', clean)).not.toContain('Examined');
  const output = render('console', clean, { verbose: true });
  expect(output).toMatch(/ 9 +1 {2}async-void/);
  expect(output).toContain('3 files parsed, 2 bound, 1 evaluated');
});

test('a long report is tallied by rule', () => {
  expect(render('console', { ...clean, findings: Array(11).fill(finding) })).toMatch(/by rule\n +11 {2}async-void/);
});

test('the underline is under the marked text, whatever the tabs and the length of the line', () => {
  const filler = fc.string({ unit: fc.constantFrom('a', ' ', '\t', '\u001b'), maxLength: 400, size: 'max' });
  fc.assert(
    fc.property(filler, filler, (before, after) => {
      const { code, underline } = codeFrame(`${before}MARK${after}`, before.length + 1, 4);
      expect(code.slice(underline.indexOf('^'), underline.length)).toBe('MARK');
    }),
    { seed: 1 },
  );
});

test('frames cope with wide characters, huge lines and columns past the end', () => {
  expect(codeFrame('"日本" + x', 8).underline).toBe('         ^');
  expect(codeFrame('x'.repeat(1e6), 500_000, 1e6).code).toBe(`...${'x'.repeat(100)}...`);
  expect(codeFrame('ab', 40).underline).toBe('  ^');
  expect(codeFrame(`a${'😀'.repeat(200)}`, undefined).code).toBe(`a${'😀'.repeat(49)}...`);
});
