import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { decodeText } from '@codecharter/files';
import { STORE_FOLDER } from '@codecharter/pathrule-store';
import type { Change, Edit, Replacement } from './edit.js';
import { namesOf } from './locate.js';
import { addedText, applyChunks, removedText } from './patch.js';

/** One file as a tool call would leave it. Paths are absolute. */
export interface Rebuilt {
  readonly names: Set<string>;
  /** What is on the disk. */
  readonly original: string | undefined;
  formerPath?: string | undefined;
  /** What `after` is to be compared with: the moved file's text, or the part that a fragment replaces. */
  before: string | undefined;
  after: string | undefined;
  isFragment: boolean;
  isByHand: boolean;
}

/** Beyond this, the check after the command takes over. */
const MOST_FILES_OF_A_FOLDER = 300;
const LARGEST_FILE_OF_A_PROGRAM = 2_000_000;

const toLf = (text: string): string => text.replaceAll('\r\n', '\n');

function statOf(path: string): ReturnType<typeof statSync> {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

function filesBelow(folder: string, found: string[] = [], prefix = ''): string[] {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (found.length >= MOST_FILES_OF_A_FOLDER || entry.name === 'node_modules' || entry.name === '.git') continue;
    if (entry.isDirectory()) filesBelow(join(folder, entry.name), found, `${prefix}${entry.name}/`);
    else if (entry.isFile()) found.push(prefix + entry.name);
  }
  return found;
}

function replaced(text: string, replacements: readonly Replacement[]): string | undefined {
  let result = text;
  for (const replacement of replacements) {
    const [old, fresh] = [toLf(replacement.old), toLf(replacement.new)];
    if (old === '' ? result.trim() !== '' : !result.includes(old)) return undefined;
    if (old === '') result = fresh;
    else result = replacement.all ? result.replaceAll(old, () => fresh) : result.replace(old, () => fresh);
  }
  return result;
}

/** Applies edits in order, in memory. Nothing is written. */
class Rebuilder {
  readonly files = new Map<string, Rebuilt>();

  constructor(private readonly cwd: string) {}

  apply({ path, change, isByProgram = false }: Edit): void {
    const [real] = namesOf(this.cwd, path);
    if ('from' in change) {
      const [from] = namesOf(this.cwd, change.from);
      const target = statOf(real)?.isDirectory() || path.endsWith('/') ? join(path, basename(from)) : path;
      for (const name of this.namesBelow(from))
        this.transfer(join(from, name), join(target, name), change.kind, isByProgram);
    } else if (change.kind === 'delete') {
      for (const name of this.namesBelow(real))
        this.open(name === '' ? path : `${path}/${name}`, isByProgram).after = undefined;
    } else if (statOf(real)?.isFile() ?? true) {
      alter(this.open(path, isByProgram), change);
    }
  }

  /** A file is the one name `''`. A whole other workspace, such as a scratch clone, is not this one's business. */
  private namesBelow(path: string): string[] {
    if (!statOf(path)?.isDirectory()) return [''];
    return existsSync(join(path, STORE_FOLDER)) ? [] : filesBelow(path);
  }

  private transfer(from: string, to: string, kind: 'copy' | 'move', isByProgram: boolean): void {
    const source = this.open(from, isByProgram || kind === 'copy');
    const target = this.open(to, isByProgram);
    if (source === target) return;
    if (kind === 'move' && target.before === undefined)
      Object.assign(target, { before: source.before, formerPath: source.formerPath ?? from });
    target.after = source.after ?? '';
    target.isFragment = source.isFragment || source.after === undefined;
    if (kind === 'move') source.after = undefined;
  }

  private open(path: string, isByProgram: boolean): Rebuilt {
    const names = namesOf(this.cwd, path);
    let file = this.files.get(names[0]);
    if (!file) {
      const stats = statOf(names[0]);
      const isSkipped = isByProgram && Number(stats?.size) > LARGEST_FILE_OF_A_PROGRAM;
      const before = stats?.isFile() ? (isSkipped ? '' : toLf(decodeText(readFileSync(names[0])))) : undefined;
      file = { names: new Set(), original: before, before, after: before, isFragment: false, isByHand: false };
      this.files.set(names[0], file);
    }
    for (const name of names) file.names.add(name);
    file.isByHand ||= !isByProgram;
    return file;
  }
}

function alter(file: Rebuilt, change: Exclude<Change, { from: string } | { kind: 'delete' }>): void {
  const current = file.after ?? '';
  const keepFragment = (old: string, fresh: string): void => {
    file.before = file.isFragment ? `${file.before}\n${old}` : file.before === undefined ? undefined : old;
    file.after = file.isFragment ? `${current}\n${toLf(fresh)}` : toLf(fresh);
    file.isFragment = true;
  };
  if (change.kind === 'replace' || change.kind === 'patch') {
    const result =
      change.kind === 'patch' ? applyChunks(current, change.chunks) : replaced(current, change.replacements);
    const pairs =
      change.kind === 'patch'
        ? change.chunks.map(({ lines }) => ({ old: removedText(lines), new: addedText(lines) }))
        : change.replacements;
    if (result !== undefined) file.after = result;
    else for (const pair of pairs) keepFragment(pair.old, pair.new);
  } else if (change.kind === 'fragment') {
    // A fragment repeats lines around the change, so all of the file counts as old.
    keepFragment(file.before ?? '', change.text);
  } else {
    file.after = (change.kind === 'append' ? current : '') + toLf(change.text);
  }
}

/** The files that the edits would change. */
export function rebuild(cwd: string, edits: readonly Edit[]): Rebuilt[] {
  const rebuilder = new Rebuilder(cwd);
  for (const edit of edits.flatMap((written) => expanded(cwd, written))) rebuilder.apply(edit);
  return [...rebuilder.files.values()].filter(
    ({ before, after, isFragment, formerPath }) => isFragment || formerPath !== undefined || before !== after,
  );
}

/** As the shell would expand a `*` in the last part of a path. */
function expanded(cwd: string, edit: Edit): Edit[] {
  const { change } = edit;
  const pattern = 'from' in change ? change.from : edit.path;
  if (!basename(pattern).includes('*')) return [edit];
  const [folder] = namesOf(cwd, dirname(pattern));
  const parts = basename(pattern).split('*');
  const names = statOf(folder)?.isDirectory() ? readdirSync(folder) : [];
  return names
    .filter(
      (name) =>
        (name[0] !== '.' || pattern.includes('/.*')) &&
        name.startsWith(parts[0] ?? '') &&
        name.endsWith(parts.at(-1) ?? '') &&
        parts.every((part) => name.includes(part)),
    )
    .map((name) => join(dirname(pattern), name))
    .map((path) => ('from' in change ? { ...edit, change: { ...change, from: path } } : { ...edit, path }));
}
