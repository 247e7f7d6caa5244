import { createHash, hash } from 'node:crypto';

/** The hash of a file's bytes. It equals git's blob id, so a commit's files need not be read to be known. */
export function contentHash(bytes: Uint8Array): string {
  return createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
}

/** 32 hex digits that stand for the given parts, in order. */
export function hashOf(...parts: readonly string[]): string {
  return hash('sha256', parts.join('\0')).slice(0, 32);
}

/** Orders strings by UTF-16 code unit, so that no result depends on the locale. */
export function compareOrdinal(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** `1 file`, `2 files` */
export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${amount} ${amount === 1 ? noun : plural}`;
}

/** Counts from 1. It reads all the text before the offset, so it suits a message and not a loop. */
export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split(/\r\n?|\n/).length;
}

export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}
