import { spawnSync } from 'node:child_process';
import { UserError } from '@codecharter/files';
import { beforeAll, describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { locateChanges, parseUnifiedDiff } from '../src/index.js';
import { numbered, Scratch, summary } from './scratch.js';

const parse = (diff: string | Uint8Array): string[] => summary(parseUnifiedDiff(diff, 'my.diff'));
const HEADER = '--- a/A.cs\n+++ b/A.cs\n';

let folder: Scratch;
let diff: string;
const EXPECTED = [
  'added Empty.cs',
  'deleted Gone.cs',
  'renamed Old name.cs -> a/New ü.cs 11',
  'modified b/One and b/Two.cs 2-3',
  'added b/picture.png binary',
  'modified script.sh',
];
beforeAll(() => {
  folder = Scratch.repository().commit({
    'b/One and b/Two.cs': 'a\r\n-- a/x',
    'Gone.cs': 'gone\n',
    'Old name.cs': numbered('old'),
    'script.sh': 'a\n',
  });
  folder.write({
    'b/One and b/Two.cs': 'a\r\n++ b/x\r\n@@ -1 +1 @@',
    'Gone.cs': undefined,
    'Old name.cs': undefined,
    'a/New ü.cs': `${numbered('old')}more\n`,
    'b/picture.png': Buffer.from([1, 0, 0, 0, 2]),
    'Empty.cs': '',
  });
  folder.git('add', '--all');
  folder.git('update-index', '--chmod=+x', 'script.sh');
  folder.git('commit', '-m', 'Subject\n\n- a list\n--- and a rule');
  diff = folder.git('diff', 'HEAD~1', 'HEAD');
});

describe("git's output", () => {
  test.each([
    'diff HEAD~1 HEAD',
    'diff --no-prefix -U0 HEAD~1 HEAD',
    'diff --src-prefix=old/ --dst-prefix=new/ --binary HEAD~1 HEAD',
    'diff --color=always --stat --patch HEAD~1 HEAD',
    '-c diff.mnemonicPrefix=true -c core.quotePath=false diff --cached HEAD~1',
    'show',
    'format-patch --stdout -1',
  ])('git %s', (command) => {
    expect(parse(folder.git(...command.split(' ')))).toEqual(EXPECTED);
  });

  test('as PowerShell and Notepad save it', () => {
    const saved = `\ufeff${diff.replaceAll('\n', '\r\n')}`;
    for (const input of [saved, Buffer.from(saved), Buffer.from(saved, 'utf16le'), diff.trimEnd()])
      expect(parse(input)).toEqual(EXPECTED);
  });

  test('octal escapes are UTF-8', () => {
    const [a, b] = ['a', 'b'].map((prefix) => `"${prefix}/src/Men\\303\\274.cs"`);
    expect(parse(`diff --git ${a} ${b}\n--- ${a}\n+++ ${b}\n@@ -1,0 +2 @@\n+class Extra { }\n`)).toEqual([
      'modified src/Menü.cs 2',
    ]);
  });

  test('a series of patches is one change, unless it runs backwards', () => {
    const series = Scratch.repository().commit({ 'A.cs': numbered('a') });
    series.commit({ 'A.cs': `${numbered('a')}kept\ndropped\n`, 'Brief.cs': 'x\n' });
    series.commit({ 'A.cs': `top\n${numbered('a')}kept\n`, 'Brief.cs': undefined }).git('mv', 'A.cs', 'B.cs');
    expect(parse(series.commit().git('format-patch', '--stdout', '-3'))).toEqual(['renamed A.cs -> B.cs 1 12']);
    expect(() => parse(series.git('log', '-p', '-3'))).toThrow('oldest patch first');
  });
});

describe('paths in a workspace', () => {
  const locate = (text: string, root: string): string[] => summary(locateChanges(parseUnifiedDiff(text), root).changes);

  test('from the root of the repository or from the folder', () => {
    const server = Scratch.repository().commit({ 'server/Api/Door.cs': 'a\n', 'Top.cs': '' });
    server.write({ 'server/Api/Door.cs': 'a\nb\n', 'Top.cs': 'x\n' });
    expect(locate(server.git('diff'), server.path('server'))).toEqual([
      'modified ../Top.cs 1',
      'modified Api/Door.cs 2',
    ]);
    expect(locate(server.git('diff', '--relative=server'), server.path('server'))).toEqual(['modified Api/Door.cs 2']);
  });

  test('plain diff -u', () => {
    const both = new Scratch().write({
      'old/src/A b.cs': 'a\n',
      'old/Gone.cs': 'x\n',
      'new/src/A b.cs': 'a\nb\n',
      'new/Fresh.cs': 'y\n',
    });
    const run = (...args: string[]): string =>
      spawnSync('diff', args, { cwd: both.root, encoding: 'utf8', env: { PATH: process.env.PATH } }).stdout;
    expect(locate(run('-ruN', 'old', 'new'), both.path('new'))).toEqual([
      'added Fresh.cs 1',
      'deleted Gone.cs',
      'modified src/A b.cs 2',
    ]);
    expect(locate(run('-u', 'old/src/A b.cs', both.path('new/src/A b.cs')), both.root)).toEqual([
      'modified new/src/A b.cs 2',
    ]);
    expect(() => parse(run('-ru', 'old', 'new'))).toThrow('diff -ruN');
    expect(parse('--- b/A.cs\n+++ b/A.cs\n@@ -1,2 +1,3 @@\n a\n\n+b\n')).toEqual(['modified b/A.cs 3']);
  });

  test('files that are not there are named, and a diff of other files is an error', () => {
    const changes = parseUnifiedDiff(diff);
    const partly = new Scratch().write({ 'Empty.cs': '', 'script.sh': '', 'a/New ü.cs': '', 'b/picture.png': '' });
    expect(locateChanges(changes, partly.root).missingPaths).toEqual(['b/One and b/Two.cs']);
    expect(() => locateChanges(changes, new Scratch().root)).toThrow('None of the files');
    expect(locateChanges([], partly.root)).toEqual({ changes: [], missingPaths: [] });
  });
});

describe('bad input', () => {
  test('only blank input is no change', () => {
    expect(['', '\r\n', Buffer.from([0xff, 0xfe])].map(parse)).toEqual([[], [], []]);
  });

  test.each([
    ['fatal: bad revision\n', 1, 'not a unified diff'],
    ['1c1\n< a\n---\n> b\n', 1, 'not a unified diff'],
    ['note\n@@ -1 +1 @@\n-a\n+b\n', 2, 'incomplete'],
    [HEADER, 2, 'Expected a hunk header'],
    [`${HEADER}@@ -1 +x @@\n`, 3, 'Expected a hunk header'],
    [`${HEADER}@@ -1,2 +1,3 @@\n a\n+b\n`, 5, 'ends inside the hunk that starts on line 3'],
    [`${HEADER}@@ -1,2 +1,2 @@\n a\nwrapped\n`, 5, 'does not fit'],
    [`${HEADER}@@ -0,0 +1 @@\n+a\n+b\n`, 5, 'more lines'],
    [`${HEADER}@@ -0,0 +1 @@\n+a\n\n+b\n`, 6, 'more lines'],
    [`${HEADER}@@ -5,0 +6 @@\n+a\n@@ -1,0 +2 @@\n+b\n`, 5, 'out of order'],
    ['diff --git a/A b/A\nindex 1234567..89abcde 100644\n', 2, 'not followed by its changes'],
    ['diff --git a/A b/A\nnew file mode 100644\n', 2, 'not followed by its changes'],
    ['diff --cc A.cs\n', 1, 'merge'],
  ])('%j', (text, line, cause) => {
    expect(() => parse(text)).toThrow(new RegExp(`^my.diff:${line}: .*${cause}`));
  });

  test('a cut diff is an error, or gives files exactly as the whole does', () => {
    const lines = diff.split(/(?<=\n)/);
    let errors = 0;
    for (let count = 1; count < lines.length; count++) {
      const cut = lines.slice(0, count).join('');
      try {
        expect(EXPECTED).toEqual(expect.arrayContaining(parse(cut)));
        expect(parse(cut)).toHaveLength(cut.split('diff --git').length - 1);
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        errors++;
      }
    }
    expect(errors).toBeGreaterThan(lines.length / 2);
  });

  test('a damaged diff gives ordered ranges or an error with a line', () => {
    const pieces = fc.constantFrom(
      '',
      '\n',
      '"',
      '\\',
      ' ',
      '+',
      '-',
      '@@',
      '9999999999',
      '\0',
      '\n--- ',
      '\n+++ ',
      '\ndiff --git ',
      '/dev/null',
    );
    const edits = fc.array(fc.tuple(fc.nat(diff.length), fc.nat(30), fc.oneof(pieces, fc.string())), {
      minLength: 1,
      maxLength: 4,
    });
    const property = fc.property(edits, (list) => {
      const damaged = list.reduce(
        (text, [at, length, piece]) => text.slice(0, at) + piece + text.slice(at + length),
        diff,
      );
      try {
        const changes = parseUnifiedDiff(damaged);
        const isOrdered = ({ addedLines }: (typeof changes)[number]): boolean =>
          addedLines.every(({ start, end }, at) => start <= end && start > (addedLines[at - 1]?.end ?? 0));
        return changes.length > 0 && changes.every((change) => change.path !== '' && isOrdered(change));
      } catch (error) {
        return error instanceof UserError && (error.problem.line ?? 0) >= 1;
      }
    });
    fc.assert(property, { seed: 7, numRuns: 3000 });
  });
});
