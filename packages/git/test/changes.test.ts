import { chmodSync, copyFileSync, readFileSync, symlinkSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { openRepository } from '../src/index.js';
import { backends, type Environment, numbered, Scratch, summary } from './scratch.js';

const utf16 = (text: string): Buffer => Buffer.from(`\ufeff${text}`, 'utf16le');
const picture = (last: number): Buffer => Buffer.from([0x89, 0x50, 0, 0, 0, 1, last]);

describe.each(backends)('with %s', (_, environment) => {
  async function changes(folder: string, base: string, head: string, extra: Environment = {}): Promise<string[]> {
    const repository = await openRepository(folder, { environment: { ...environment, ...extra } });
    return summary(await repository.changes(base, head));
  }

  test('every kind of change is the same in the working tree, the index and a commit', async () => {
    const folder = Scratch.repository().commit({
      '.gitattributes': 'Opaque.cs -diff\n',
      'Crlf.cs': 'a\r\nb\r\n',
      'Edited.cs': numbered('edited'),
      'Gone.cs': numbered('gone'),
      'LineEnds.cs': 'a\nb',
      'Moved.cs': numbered('moved'),
      'NoNewline.cs': 'a\nb',
      'Opaque.cs': 'a\n',
      'Reworked.cs': numbered('reworked'),
      'Shorter.cs': 'a\nb\n',
      'Wide.cs': utf16('class A\r\n{ }\r\n'),
      'picture.png': picture(1),
      'script.sh': 'a\n',
    });
    folder.write({
      'Crlf.cs': 'a\r\nnew\r\nb\r\n',
      'Edited.cs': `first\n${numbered('edited').replace('line 5', 'five\nmore')}`,
      'Empty.cs': '',
      'Gone.cs': undefined,
      'LineEnds.cs': 'a\r\nb\r\n',
      'Moved.cs': undefined,
      'NoNewline.cs': 'a\nb\nc',
      'Opaque.cs': 'a\nb\n',
      'Reworked.cs': undefined,
      'Shorter.cs': 'a\n',
      'Wide.cs': utf16('class A\r\n// new\r\n{ }\r\n'),
      'picture.png': picture(2),
      'to/Menü "x".cs': '++ b\n-- a\n',
      'to/Moved.cs': numbered('moved'),
      'to/New name.cs': `${numbered('reworked')}more\n`,
    });
    chmodSync(folder.path('script.sh'), 0o755);
    symlinkSync('Crlf.cs', folder.path('link'));
    const expected = [
      'modified Crlf.cs 2',
      'modified Edited.cs 1 6-7',
      'added Empty.cs',
      'deleted Gone.cs',
      'modified NoNewline.cs 3',
      'modified Opaque.cs 2',
      'modified Shorter.cs',
      'modified Wide.cs 2',
      'modified picture.png binary',
      'added to/Menü "x".cs 1-2',
      'renamed Moved.cs -> to/Moved.cs',
      'renamed Reworked.cs -> to/New name.cs 11',
    ];
    const index = readFileSync(folder.path('.git/index'));
    expect(await changes(folder.root, 'HEAD', 'worktree')).toEqual(expected);
    expect(await changes(folder.root, 'HEAD', 'index')).toEqual([]);
    expect(readFileSync(folder.path('.git/index'))).toEqual(index);
    folder.git('add', '--all');
    expect(await changes(folder.root, 'HEAD', 'index')).toEqual(expected);
    expect(await changes(folder.root, 'HEAD', 'worktree')).toEqual(expected);
    expect(await changes(folder.commit().root, 'HEAD~1', 'HEAD')).toEqual(expected);
  });

  test("the user's settings change nothing", async () => {
    const folder = Scratch.repository().commit({
      'b/One.cs': 'class One { }\n\n',
      '.gitattributes': '*.cs diff=odd\n',
    });
    folder.write({ 'b/One.cs': 'class One { }\r\nclass Two { }\r\n\r\n' });
    const settings = [
      ['diff.mnemonicPrefix', 'true'],
      ['diff.noprefix', 'true'],
      ['diff.external', 'false'],
      ['diff.odd.textconv', 'sort'],
      ['color.ui', 'always'],
      ['core.quotePath', 'false'],
      ['diff.relative', 'true'],
      ['diff.context', '9'],
      ['diff.suppressBlankEmpty', 'true'],
      ['core.autocrlf', 'true'],
    ];
    for (const setting of settings) {
      folder.git('config', ...setting);
      expect([setting, await changes(folder.root, 'HEAD', 'worktree')]).toEqual([setting, ['modified b/One.cs 2']]);
    }
  });

  test('paths are relative to a subfolder, also one reached through a link', async () => {
    const folder = Scratch.repository().commit({
      'server/Api/Door.cs': 'class Vault { }\n',
      'Old.cs': numbered('old'),
    });
    folder.write({ 'server/Api/Door.cs': 'class Vault { }\nclass Door { Vault vault; }\n', 'Top.cs': 'x\n' });
    folder.git('mv', 'Old.cs', 'server');
    const link = new Scratch().path('link');
    symlinkSync(folder.path('server'), link);
    const expected = ['added ../Top.cs 1', 'modified Api/Door.cs 2', 'renamed ../Old.cs -> Old.cs'];
    expect(await changes(folder.path('server'), 'HEAD', 'worktree')).toEqual(expected);
    expect(await changes(link, 'HEAD', 'worktree')).toEqual(expected);
  });

  test('ignored files and nested repositories are not untracked files', async () => {
    const folder = Scratch.repository().commit({
      '.gitignore': 'obj/\n*.log\n',
      'src/.gitignore': '!keep.log\n',
      'Kept.cs': 'a\n',
    });
    folder.write({
      'obj/A.cs': 'a',
      'a.log': 'a',
      'src/keep.log': 'a',
      '.git/info/exclude': 'Mine.cs',
      'Mine.cs': 'a',
      'a.tmp': 'a',
      'nested/N.cs': 'n',
    });
    folder.git('config', 'core.excludesFile', new Scratch().write({ ignore: '*.tmp' }).path('ignore'));
    folder.git('init', 'nested');
    folder.git('rm', '--cached', 'Kept.cs');
    expect(await changes(folder.root, 'HEAD', 'worktree')).toEqual(['added src/keep.log 1']);
  });

  test('before the first commit', async () => {
    const folder = Scratch.repository().write({ 'A.cs': 'a\nb\n', 'B.cs': 'b\n' });
    expect(await changes(folder.root, 'HEAD', 'index')).toEqual([]);
    folder.git('add', 'A.cs');
    folder.git('add', '-N', 'B.cs');
    expect(await changes(folder.root, 'HEAD', 'index')).toEqual(['added A.cs 1-2']);
    expect(await changes(folder.root, 'HEAD', 'worktree')).toEqual(['added A.cs 1-2', 'added B.cs 1']);
    await expect(changes(folder.root, 'main', 'index')).rejects.toThrow('no commit yet');
  });

  test("another repository's variables are ignored, and a temporary index of this one is used", async () => {
    const other = Scratch.repository().commit({ 'Other.cs': 'o\n' });
    const folder = Scratch.repository().commit({ 'src/A.cs': 'a\n' });
    folder.write({ 'src/A.cs': 'a\nb\n' }).git('add', '.');
    copyFileSync(folder.path('.git/index'), folder.path('.git/next-index.lock'));
    folder.write({ 'src/A.cs': 'a\nb\nc\n' }).git('add', '.');
    const foreign = {
      GIT_DIR: other.path('.git'),
      GIT_WORK_TREE: other.root,
      GIT_INDEX_FILE: other.path('.git/index'),
    };
    expect(await changes(folder.path('src'), 'HEAD', 'index', foreign)).toEqual(['modified A.cs 2-3']);
    const hook = { GIT_DIR: '.git', GIT_INDEX_FILE: '.git/next-index.lock' };
    expect(await changes(folder.path('src'), 'HEAD', 'index', hook)).toEqual(['modified A.cs 2']);
  });

  test('a merge conflict makes the index an error, but not the working tree', async () => {
    const folder = Scratch.repository().commit({ 'A.cs': 'a\n' });
    folder.git('branch', 'other');
    folder.commit({ 'A.cs': 'ours\n' }).git('checkout', 'other');
    folder.commit({ 'A.cs': 'theirs\n' });
    expect(() => folder.git('merge', 'main')).toThrow();
    await expect(changes(folder.root, 'HEAD', 'index')).rejects.toThrow('conflict in A.cs');
    await expect((await openRepository(folder.root, { environment })).stagedFiles()).rejects.toThrow(
      'conflict in A.cs',
    );
    folder.write({ 'A.cs': 'theirs\nours\n' });
    expect(await changes(folder.root, 'HEAD', 'worktree')).toEqual(['modified A.cs 2']);
  });

  test('a damaged index is an error, and a comparison can be cancelled', async () => {
    const folder = Scratch.repository().commit({ 'A.cs': 'a\n' }).write({ 'B.cs': 'b\n' });
    const controller = new AbortController();
    const pending = (await openRepository(folder.root, { environment })).changes('HEAD', 'worktree', controller);
    controller.abort(new Error('Stopped'));
    await expect(pending).rejects.toThrow('Stopped');
    await expect(changes(folder.write({ '.git/index': 'junk' }).root, 'HEAD', 'index')).rejects.toMatchObject({
      name: 'UserError',
    });
  });
});
