import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, describe, expect, test } from '@jest/globals';
import { Engine } from '../src/index.js';

const engine = new Engine({ cacheDirectory: false, workers: 0 });
const folder = realpathSync(mkdtempSync(join(tmpdir(), 'codecharter-')));
afterAll(async () => {
  await engine.close();
  rmSync(folder, { recursive: true, force: true });
});

const rules = {
  'no-vault': 'TypeDependencies.Where(d => d.Target.Name == "Vault" && d.Target.IsSealed)',
  'no-catch': 'Catches.Where(c => c.IsEmpty)',
};
const VAULT = 'public sealed class Vault { }\n';
const DOOR = 'namespace Front;\nclass Door\n{\n    Vault first;\n    int width;\n    int height;\n    int depth;\n}\n';
const catches = (...methods: string[]) =>
  `class Job\n{\n${methods.map((name) => `    void ${name}()\n    {\n        try { ${name}(); }\n        catch { }\n    }\n`).join('')}}\n`;

function repository(files: Record<string, string>) {
  const root = mkdtempSync(join(folder, 'repo-'));
  const git = (...args: string[]) =>
    execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args], {
      cwd: root,
      encoding: 'utf8',
      stdio: 'pipe',
    });
  const write = (changes: Record<string, string | Uint8Array | null>) => {
    for (const [path, content] of Object.entries(changes)) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      if (content === null) rmSync(join(root, path));
      else writeFileSync(join(root, path), content);
    }
  };
  const commit = () => git('add', '-A') + git('commit', '-m', 'change');
  const run = (options = {}) => engine.analyze({ path: root, rules, ...options });
  const places = async (options) =>
    (await run(options)).findings.map(({ filePath, lineNumber }) => `${filePath}:${lineNumber}`);
  git('init', '-b', 'main');
  write(files);
  commit();
  return { root, git, write, commit, run, places, baseline: join(root, 'baseline.json') };
}

describe('changed lines', () => {
  test('a range is analysed as its head has it, and staged changes as the index has them', async () => {
    const { git, write, commit, places } = repository({ 'Vault.cs': VAULT, 'Door.cs': DOOR });
    write({ 'Door.cs': DOOR.replace('int depth', 'Vault second') });
    commit();
    write({ 'Staged.cs': 'class Staged { Vault vault; }' });
    git('add', '.');
    write({
      'Door.cs': 'class Door { }',
      'Staged.cs': '\nclass Staged { }',
      'Untracked.cs': 'class Untracked { Vault vault; }',
    });
    expect(await places({ changes: { gitRef: 'HEAD~1..HEAD' } })).toEqual(['Door.cs:7']);
    expect(await places({ changes: { staged: true } })).toEqual(['Staged.cs:1']);
    expect(await places({ changes: { gitRef: 'HEAD' } })).toEqual(['Untracked.cs:1']);
  });

  test('three dots start at the merge base', async () => {
    const { git, write, commit, places } = repository({ 'Vault.cs': VAULT, 'Door.cs': DOOR });
    git('branch', 'feature');
    write({ 'Door.cs': 'class Door { }' });
    commit();
    expect(await places({ changes: { gitRef: 'main..feature' } })).toEqual(['Door.cs:4']);
    expect(await places({ changes: { gitRef: 'main...feature' } })).toEqual([]);
  });

  test.each(['diff.noprefix', 'diff.mnemonicPrefix'])('%s changes nothing', async (setting) => {
    const { git, write, places } = repository({ 'Vault.cs': VAULT, 'b/One.cs': 'class One { Vault vault; }\n' });
    git('config', setting, 'true');
    write({ 'b/One.cs': 'class One { Vault vault; }\nclass Two { Vault vault; }\n' });
    expect(await places({ changes: { gitRef: 'HEAD' } })).toEqual(['b/One.cs:2']);
    expect(await places({ changes: { diff: git('diff') } })).toEqual(['b/One.cs:2']);
  });

  test('a quoted name, a rename, a deletion, a binary file, CRLF and no final newline', async () => {
    const { git, write, commit, run, places } = repository({
      'Vault.cs': VAULT,
      'Door.cs': DOOR,
      'Gone.cs': 'class Gone { }',
      'Menü.cs': 'class Menu { Vault old; }\r\n',
    });
    write({
      'Door.cs': null,
      'Gate.cs': DOOR,
      'Gone.cs': null,
      'logo.png': new Uint8Array([0, 1]),
      'Menü.cs': 'class Menu { Vault old; }\r\nclass Extra { Vault vault; }',
    });
    commit();
    expect(await places({ changes: { diff: git('diff', 'HEAD~1') } })).toEqual(['Menü.cs:2']);
    const { findings, contextFindings } = await run({ changes: { gitRef: 'HEAD~1' }, includeContext: true });
    expect([findings, contextFindings].map((list) => list.map(({ entityName }) => entityName))).toEqual([
      ['Extra -> Vault'],
      ['Front.Door -> Vault', 'Menu -> Vault'],
    ]);
  });

  test('a diff of another state of the file is no pass; one with garbled accents is read', async () => {
    const { git, write, run } = repository({ 'Vault.cs': VAULT, 'Door.cs': DOOR });
    const changed = DOOR.replace('int depth', 'Vault größe');
    write({ 'Door.cs': changed });
    const diff = git('diff');
    expect(await run({ changes: { diff: diff.replace('öß', '??') } })).toMatchObject({
      findings: [{ lineNumber: 7 }],
      inconclusive: [],
    });
    for (const text of [DOOR, `\n${changed}`, '']) {
      write({ 'Door.cs': text });
      expect((await run({ changes: { diff } })).inconclusive).toMatchObject([
        { reason: 'diff-incomplete', text: expect.stringContaining('Door.cs:7') },
      ]);
    }
  });

  test('an empty diff draws a notice', async () => {
    const { run } = repository({ 'Vault.cs': VAULT, 'Door.cs': DOOR });
    expect(await run({ changes: { diff: '' } })).toMatchObject({ findings: [], notices: [{ code: 'diff-empty' }] });
  });

  test('a source file that the diff calls binary is no pass', async () => {
    const { git, write, run } = repository({ 'Vault.cs': VAULT, 'Door.cs': DOOR });
    write({ 'Door.cs': Buffer.from(`\ufeff${DOOR}class More { Vault vault; }`, 'utf16le') });
    expect((await run({ changes: { diff: git('diff') } })).inconclusive).toMatchObject([{ reason: 'diff-incomplete' }]);
  });
});

describe.each(['a baseline', 'a revision'])('compared with %s', (kind) => {
  async function after(before: Record<string, string>, changes: Record<string, string | null>) {
    const { write, run, places, baseline } = repository(before);
    if (kind === 'a baseline') await run({ writeBaseline: baseline });
    write(changes);
    return places(kind === 'a baseline' ? { baseline } : { newSince: 'HEAD' });
  }
  const before = { 'Vault.cs': VAULT, 'Door.cs': DOOR, 'Job.cs': catches('One', 'Two') };

  test.each([
    ['moved lines and other line ends are not new', { 'Door.cs': `\n\n\n${DOOR}`.replaceAll('\n', '\r\n') }, []],
    [
      'a second use in an old type is, and it is the one reported',
      { 'Door.cs': DOOR.replace('{\n', '{\n    Vault zeroth;\n') },
      ['Door.cs:4'],
    ],
    ['so is one of several identical lines', { 'Job.cs': catches('Zero', 'One', 'Two') }, ['Job.cs:6']],
    ['an edited line is not', { 'Door.cs': DOOR.replace('first', 'renamed') }, []],
    [
      'a moved file is not',
      { 'Door.cs': null, 'Job.cs': null, 'In/Gate.cs': DOOR, 'In/Task.cs': before['Job.cs'] },
      [],
    ],
    [
      'nor is one whose namespace moved with it',
      { 'Door.cs': null, 'Back/Door.cs': DOOR.replace('Front', 'Back') },
      [],
    ],
    [
      'a fix in one file pays for nothing in another',
      { 'Job.cs': catches('One'), 'Other.cs': catches('Two').replace('Job', 'Other') },
      ['Other.cs:6'],
    ],
  ])('%s', async (_, changes, expected) => {
    expect(await after(before, changes)).toEqual(expected);
  });

  test('a change that breaks a rule in a file that it does not touch is caught', async () => {
    expect(await after({ 'Vault.cs': 'public class Vault { }', 'Door.cs': DOOR }, { 'Vault.cs': VAULT })).toEqual([
      'Door.cs:4',
    ]);
  });
});

test.each(['new', 'new/App.csproj', 'new/Job.cs'])('the target %s is followed to its old name', async (target) => {
  const { root, git, write, places } = repository({
    'old/App.csproj': '<Project Sdk="Microsoft.NET.Sdk" />',
    'old/Job.cs': catches('One', 'Two', 'Three'),
  });
  git('mv', 'old', 'new');
  write({ 'new/Job.cs': catches('Zero', 'One', 'Two', 'Three') });
  expect(await places({ path: join(root, target), workspace: root, newSince: 'HEAD' })).toEqual(['new/Job.cs:6']);
});

test('a misspelt @language is a rule warning, and another real language is none', async () => {
  const { ruleWarnings } = await engine.analyze({
    files: { 'Vault.cs': VAULT },
    rules: { ...rules, typo: '@language cshrap\nTypes.Take(1)', other: '@language typescript\nTypes.Take(1)' },
  });
  expect(ruleWarnings).toMatchObject([{ ruleId: 'typo', message: expect.stringContaining('Did you mean csharp?') }]);
});

describe('the baseline file', () => {
  test('is sorted and versioned; stale entries are reported, then pruned', async () => {
    const { write, run, baseline } = repository({ 'Vault.cs': VAULT, 'Job.cs': catches('One'), 'Door.cs': DOOR });
    await run({ writeBaseline: baseline });
    const files = () => JSON.parse(readFileSync(baseline, 'utf8')).findings.map(({ file }) => file);
    expect([JSON.parse(readFileSync(baseline, 'utf8')).version, files()]).toEqual([1, ['Door.cs', 'Job.cs']]);
    write({ 'Job.cs': null });
    expect((await run({ baseline })).baseline).toMatchObject({
      matched: 1,
      stale: [{ ruleId: 'no-catch', filePath: 'Job.cs' }],
    });
    await run({ baseline, pruneBaseline: true });
    expect(files()).toEqual(['Door.cs']);
  });

  test('loses no entry to a run on part of the code or of the rules', async () => {
    const { root, run, baseline } = repository({ 'Vault.cs': VAULT, 'Job.cs': catches('One'), 'Door.cs': DOOR });
    await run({ writeBaseline: baseline });
    const written = readFileSync(baseline, 'utf8');
    await run({ baseline, pruneBaseline: true, path: join(root, 'Vault.cs') });
    await run({ baseline, pruneBaseline: true, rules: { 'no-catch': rules['no-catch'] } });
    await run({ writeBaseline: baseline, rules: { broken: 'Types.' } });
    expect(readFileSync(baseline, 'utf8')).toBe(written);
  });

  test('replaces a damaged baseline, but no other file', async () => {
    const { root, write, run, baseline } = repository({ 'Vault.cs': VAULT, 'Door.cs': DOOR, 'settings.json': '{}' });
    for (const name of ['Door.cs', 'settings.json'])
      await expect(run({ writeBaseline: join(root, name) })).rejects.toThrow(/not a baseline/);
    write({ 'baseline.json': '<<<<<<< ours' });
    await run({ writeBaseline: baseline });
    expect((await run({ baseline })).baseline).toMatchObject({ matched: 1 });
  });

  test('has its paths, like those of faults, reported from the folder asked for, which must exist', async () => {
    const { root, write, run, baseline } = repository({ 'app/Vault.cs': VAULT, 'app/Job.cs': catches('One') });
    const request = { path: join(root, 'app'), pathsRelativeTo: root };
    await run({ ...request, writeBaseline: baseline });
    write({ 'app/Job.cs': null });
    expect((await run({ ...request, baseline })).baseline).toMatchObject({
      path: 'baseline.json',
      stale: [{ filePath: 'app/Job.cs' }],
    });
    const { ruleFaults } = await run({ ...request, rules: { faulty: 'Types.Where(t => t.Fields.First().IsConst)' } });
    expect(ruleFaults).toMatchObject([{ elements: [{ filePath: 'app/Vault.cs' }] }]);
    await expect(run({ pathsRelativeTo: join(root, 'ap') })).rejects.toThrow(/no such folder/);
  });

  test('warns if missing, and is refused and left alone if newer', async () => {
    const { write, run, baseline } = repository({ 'Vault.cs': VAULT, 'Door.cs': DOOR });
    expect(await run({ baseline })).toMatchObject({ findings: [{}], notices: [{ code: 'baseline-missing' }] });
    write({ 'baseline.json': '{ "version": 2 }' });
    await expect(run({ baseline })).rejects.toThrow(/format version 2/);
    await expect(run({ writeBaseline: baseline })).rejects.toThrow(/format version 2/);
    expect(readFileSync(baseline, 'utf8')).toBe('{ "version": 2 }');
  });
});

test('unused suppression comments are reported and pruned; those of rules that did not run are left', async () => {
  const kept =
    '\ufeffclass Door\r\n{\r\n    // codecharter:disable no-vault, old\r\n    Vault vault;\r\n    // codecharter:disable other-rule\r\n';
  const { root, run } = repository({
    'Vault.cs': VAULT,
    'Door.cs': `${kept}    // codecharter:disable-block no-catch\r\n    int width; // codecharter-disable-next-line no-vault\r\n    // codecharter:enable-block\r\n}\r\n`,
  });
  expect((await run()).notices.map(({ code, line }) => [code, line]).sort()).toEqual([
    ['suppression-unused', 6],
    ['suppression-unused', 7],
  ]);
  await run({ pruneSuppressions: true });
  expect(readFileSync(join(root, 'Door.cs'), 'utf8')).toBe(`${kept}    int width;\r\n}\r\n`);
});

test('pruning keeps what a run on one project, or on code that does not parse, cannot judge', async () => {
  const project = (items = '') => `<Project Sdk="Microsoft.NET.Sdk"><ItemGroup>${items}</ItemGroup></Project>`;
  const vault = `// codecharter:disable popular\n${VAULT}public class Safe { }\n`;
  const { root, write, run, baseline } = repository({
    'Core/Core.csproj': project(),
    'Core/Vault.cs': vault,
    'App/App.csproj': project('<ProjectReference Include="../Core/Core.csproj" />'),
    'App/Door.cs': 'class Door { Vault vault; Safe safe; }',
    'App/Job.cs': catches('One'),
  });
  const all = { rules: { ...rules, popular: 'Types.Where(t => t.CouplingAfferent > 0)' }, workspace: root };
  await run({ ...all, writeBaseline: baseline });
  const written = readFileSync(baseline, 'utf8');
  expect(written).toMatch(/no-catch.*popular/s);
  const prune = { ...all, baseline, pruneBaseline: true, pruneSuppressions: true };
  await run({ ...prune, path: join(root, 'Core/Core.csproj') });
  write({ 'App/Job.cs': 'class Job { void One( {' });
  await run(prune);
  expect([readFileSync(baseline, 'utf8'), readFileSync(join(root, 'Core/Vault.cs'), 'utf8')]).toEqual([written, vault]);
});
