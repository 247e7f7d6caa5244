// Reads git's index (see gitformat-index). isomorphic-git reads only the default index file, and takes a split or
// sparse index for a whole one.
import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { UserError } from '@codecharter/files';
import { type Entry, kindOfMode } from '../backend.js';
import { needsGit } from './refusal.js';

export interface IndexEntry extends Entry {
  readonly path: string;
  readonly isUnmerged: boolean;
  /** From `git add -N`. */
  readonly isPlaceholder: boolean;
  /** Git does not look at the disk: the file is outside a sparse checkout, or assumed unchanged. */
  readonly isAssumedUnchanged: boolean;
  /** Size and times when it was staged. Undefined if a later edit could have the same. */
  readonly stamp: string | undefined;
}

const HASH_BYTES = 20;
const FIXED_ENTRY_BYTES = 62;
const [ASSUME_VALID, EXTENDED, STAGE] = [0x8000, 0x4000, 0x3000];
const [SKIP_WORKTREE, INTENT_TO_ADD] = [0x4000, 0x2000];

export const stampOf = (size: number, modifiedSeconds: number, changedSeconds: number): string =>
  `${size}:${Math.floor(modifiedSeconds)}:${Math.floor(changedSeconds)}`;

function isIntact(bytes: Buffer): boolean {
  const checksum = bytes.subarray(-HASH_BYTES);
  if (bytes.length < 12 + HASH_BYTES || bytes.toString('latin1', 0, 4) !== 'DIRC') return false;
  // index.skipHash leaves zeros.
  if (checksum.every((byte) => byte === 0)) return true;
  return createHash('sha1').update(bytes.subarray(0, -HASH_BYTES)).digest().equals(checksum);
}

export function readIndex(file: string): IndexEntry[] {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) return [];
  const bytes = readFileSync(file);
  if (!isIntact(bytes)) {
    const remedy = 'Delete it and run "git reset" to rebuild it.';
    throw new UserError({ code: 'git-repository-unreadable', file, message: 'The index is damaged.', remedy });
  }
  const version = bytes.readUInt32BE(4);
  if (version > 3) throw needsGit(`An index of version ${version}`);

  const entries: IndexEntry[] = [];
  let at = 12;
  for (let count = bytes.readUInt32BE(8); count > 0; count--) {
    const flags = bytes.readUInt16BE(at + 60);
    const extendedFlags = flags & EXTENDED ? bytes.readUInt16BE(at + FIXED_ENTRY_BYTES) : 0;
    const nameStart = at + FIXED_ENTRY_BYTES + (flags & EXTENDED ? 2 : 0);
    const nameEnd = bytes.indexOf(0, nameStart);
    const [changed, modified] = [bytes.readUInt32BE(at), bytes.readUInt32BE(at + 8)];
    const isRacy = Math.max(changed, modified) >= Math.floor(stats.mtimeMs / 1000);
    entries.push({
      path: bytes.toString('utf8', nameStart, nameEnd),
      kind: kindOfMode(bytes.readUInt32BE(at + 24).toString(8)),
      id: bytes.toString('hex', at + 40, at + 60),
      isUnmerged: (flags & STAGE) !== 0,
      isPlaceholder: (extendedFlags & INTENT_TO_ADD) !== 0,
      isAssumedUnchanged: (flags & ASSUME_VALID) !== 0 || (extendedFlags & SKIP_WORKTREE) !== 0,
      stamp: isRacy ? undefined : stampOf(bytes.readUInt32BE(at + 36), modified, changed),
    });
    // Entries are padded to a multiple of eight bytes, with at least one zero.
    at += (nameEnd - at + 8) & ~7;
  }
  for (; at < bytes.length - HASH_BYTES; at += 8 + bytes.readUInt32BE(at + 4)) {
    // An extension with a lower-case name changes what the entries mean.
    if (/[a-z]/.test(bytes.toString('latin1', at, at + 1))) throw needsGit('A split or sparse index');
  }
  return entries;
}
