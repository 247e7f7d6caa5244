import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@jest/globals';

test('the example in the README prints what the README says', () => {
  const readme = readFileSync(new URL('../README.md', import.meta.url), 'utf8');
  const block = (tag: string) => new RegExp(`\`\`\`${tag}\\n(.*?)\`\`\``, 's').exec(readme)[1];
  const cwd = fileURLToPath(new URL('..', import.meta.url));
  expect(execFileSync(process.execPath, ['--input-type=module'], { cwd, input: block('js'), encoding: 'utf8' })).toBe(
    block('text'),
  );
});
