import { randomBytes } from 'node:crypto';
import * as fs from 'node:fs';
import { join, sep } from 'node:path';
import { crc32 } from 'node:zlib';
import { statAny } from '@codecharter/files';

const AREAS = ['facts', 'results', 'runs', 'worktrees'] as const;
export type CacheArea = (typeof AREAS)[number];

interface ReadOptions {
  /** Whether this read should delay the entry's eviction. */
  readonly countsAsUse?: boolean;
}

const DEFAULT_LIMIT_BYTES = 1024 ** 3;
const ENTRY_NAME = /^[0-9a-f]{32}$/;
const TEMPORARY_NAME = /^[0-9a-f]{32}\.[0-9a-f]+\.tmp$/;
const HOUR_MS = 3_600_000;
/** A checksum and a length, as 32-bit words. */
const HEADER_BYTES = 8;
const SHARED_BUFFER_BYTES = 256 * 1024;
const DISK_BLOCK_BYTES = 4096;
/** The ledger grows by a byte for each such share of the limit that is written. */
const LEDGER_STEPS = 65_536;

/** A cache may fail in any way, and that must cost only time. */
function attempt<T>(operation: () => T): T | undefined {
  try {
    return operation();
  } catch {
    return undefined;
  }
}

function sizeOnDisk(bytes: number): number {
  return Math.ceil(bytes / DISK_BLOCK_BYTES) * DISK_BLOCK_BYTES;
}

let shared: Buffer | undefined;

/** For bytes that are used at once. Allocating takes longer than a small read does. */
function passingBuffer(length: number): Buffer {
  shared ??= Buffer.allocUnsafeSlow(SHARED_BUFFER_BYTES);
  return length > shared.length ? Buffer.allocUnsafeSlow(length) : shared.subarray(0, length);
}

/** A cache file that is open for reading. */
export class OpenEntry {
  constructor(
    private readonly descriptor: number,
    private readonly name: string,
    readonly size: number,
  ) {}

  /** The checksummed part, aligned for typed arrays. Undefined if it is damaged. */
  readBody(): Uint8Array | undefined {
    const header = this.read(0, HEADER_BYTES, passingBuffer(HEADER_BYTES));
    const length = header?.readUInt32LE(4) ?? this.size;
    if (!header || length > this.size - HEADER_BYTES) return undefined;
    const body = this.read(HEADER_BYTES, length, Buffer.allocUnsafeSlow(length));
    return body && crc32(body, crc32(this.name)) === header.readUInt32LE(0) ? body : undefined;
  }

  /** A range of the appendix, which the caller must verify. The next read overwrites it. */
  readAppendix(bodyLength: number, offset: number, length: number): Buffer | undefined {
    const position = HEADER_BYTES + bodyLength + offset;
    return position + length > this.size ? undefined : this.read(position, length, passingBuffer(length));
  }

  close(): void {
    attempt(() => fs.closeSync(this.descriptor));
  }

  private read(position: number, length: number, bytes: Buffer): Buffer | undefined {
    return attempt(() => fs.readSync(this.descriptor, bytes, 0, length, position)) === length ? bytes : undefined;
  }
}

/**
 * Checksummed files in the cache folder, named by 32 hex digits. They appear by rename and are never changed in place,
 * so nobody takes a lock. No method throws.
 */
export class CacheStore {
  private readonly folders: Readonly<Record<CacheArea, string>>;
  private readonly ledger: string;
  private readonly temporarySuffix = `.${randomBytes(6).toString('hex')}.tmp`;
  private unrecordedBytes = 0;

  constructor(
    directory: string,
    private readonly limitBytes: number = DEFAULT_LIMIT_BYTES,
  ) {
    const root = join(directory, 'v1');
    this.folders = Object.fromEntries(AREAS.map((area) => [area, join(root, area)])) as Record<CacheArea, string>;
    this.ledger = join(root, 'ledger');
  }

  open(area: CacheArea, name: string, { countsAsUse = true }: ReadOptions = {}): OpenEntry | undefined {
    const path = this.pathOf(area, name);
    // Asking first is cheaper than an exception for each miss.
    const stats = attempt(() => statAny(path));
    const descriptor = stats?.isFile() ? attempt(() => fs.openSync(path, 'r')) : undefined;
    if (stats === undefined || descriptor === undefined) return undefined;
    // Eviction goes by this time, and needs it only roughly.
    const looksUnused = Date.now() - stats.mtimeMs > 12 * HOUR_MS;
    if (countsAsUse && looksUnused) attempt(() => fs.utimesSync(path, new Date(), new Date()));
    return new OpenEntry(descriptor, name, stats.size);
  }

  read(area: CacheArea, name: string, options?: ReadOptions): Uint8Array | undefined {
    const entry = this.open(area, name, options);
    const body = entry?.readBody();
    entry?.close();
    return body;
  }

  /** Returns whether the entry was written. The appendix follows the body and is outside its checksum. */
  write(area: CacheArea, name: string, body: Uint8Array, appendix: readonly Uint8Array[] = []): boolean {
    const header = Buffer.alloc(HEADER_BYTES);
    header.writeUInt32LE(crc32(body, crc32(name)), 0);
    header.writeUInt32LE(body.length, 4);
    const parts = [header, body, ...appendix];
    const size = parts.reduce((sum, part) => sum + part.length, 0);

    const path = this.pathOf(area, name);
    const temporary = path + this.temporarySuffix;
    const descriptor = this.create(area, temporary);
    if (descriptor === undefined) return false;
    const isComplete = attempt(() => fs.writevSync(descriptor, parts)) === size;
    const isWritten = attempt(() => {
      fs.closeSync(descriptor);
      if (isComplete) fs.renameSync(temporary, path);
      return isComplete;
    });
    if (isWritten) this.unrecordedBytes += sizeOnDisk(size);
    else attempt(() => fs.unlinkSync(temporary));
    return isWritten ?? false;
  }

  list(area: CacheArea): string[] {
    return this.namesIn(area).filter((name) => ENTRY_NAME.test(name));
  }

  sizeOf(area: CacheArea, name: string): number {
    return attempt(() => statAny(this.pathOf(area, name))?.size) ?? 0;
  }

  remove(area: CacheArea, name: string): void {
    attempt(() => fs.unlinkSync(this.pathOf(area, name)));
  }

  /**
   * Keeps the cache within its limit. All processes add what they wrote to a ledger, and the one that finds an eighth
   * of the limit there looks at the entries; so most calls cost one small append.
   */
  evictIfDue(): void {
    if (this.unrecordedBytes === 0) return;
    const steps = Math.min(LEDGER_STEPS, Math.ceil((this.unrecordedBytes / this.limitBytes) * LEDGER_STEPS));
    this.unrecordedBytes = 0;
    attempt(() => {
      // Writing to a named pipe would wait for a reader.
      if (statAny(this.ledger)?.isFile() === false) fs.unlinkSync(this.ledger);
      fs.appendFileSync(this.ledger, '.'.repeat(steps));
      if (fs.statSync(this.ledger).size < LEDGER_STEPS / 8) return;
      fs.truncateSync(this.ledger);
      this.evict();
    });
  }

  private evict(): void {
    const entries: { area: CacheArea; name: string; size: number; usedAtMs: number }[] = [];
    for (const area of AREAS) {
      for (const name of this.namesIn(area)) {
        const stats = attempt(() => statAny(this.pathOf(area, name)));
        if (stats === undefined) continue;
        if (ENTRY_NAME.test(name)) entries.push({ area, name, size: sizeOnDisk(stats.size), usedAtMs: stats.mtimeMs });
        else if (TEMPORARY_NAME.test(name) && Date.now() - stats.mtimeMs > HOUR_MS) this.remove(area, name);
      }
    }
    // This leaves room for what is written until the next look.
    let room = (this.limitBytes * 7) / 8;
    for (const { area, name, size } of entries.sort((a, b) => b.usedAtMs - a.usedAtMs)) {
      room -= size;
      if (room < 0) this.remove(area, name);
    }
  }

  private create(area: CacheArea, path: string): number | undefined {
    return (
      attempt(() => fs.openSync(path, 'w')) ??
      attempt(() => {
        // Entries hold source text, which other users of the machine may not be meant to read.
        fs.mkdirSync(this.folders[area], { recursive: true, mode: 0o700 });
        return fs.openSync(path, 'w');
      })
    );
  }

  private namesIn(area: CacheArea): string[] {
    return attempt(() => fs.readdirSync(this.folders[area])) ?? [];
  }

  private pathOf(area: CacheArea, name: string): string {
    return this.folders[area] + sep + name;
  }
}
