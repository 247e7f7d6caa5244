import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import type { Socket } from 'node:net';
import { missingObjectError } from '../backend.js';
import { type GitProgram, gitFailure } from './git-program.js';

const IDLE_MS = 1000;
const NEWLINE = 0x0a;

interface Request {
  readonly id: string;
  resolve(bytes: Uint8Array): void;
  reject(error: Error): void;
}

/** One `git cat-file --batch`. It holds Node open only while a read is pending, and ends itself when idle. */
class Batch {
  isOpen = true;
  private readonly child: ChildProcessWithoutNullStreams;
  private requests: Request[] = [];
  private answered = 0;
  private header = '';
  /** The blob being received, with room for the newline that follows it. */
  private body: Buffer | undefined;
  private received = 0;
  private errors = '';
  private idleTimer: NodeJS.Timeout | undefined;

  constructor(git: GitProgram) {
    this.child = git.start(['cat-file', '--batch']);
    this.child.stdout.on('data', (chunk: Buffer) => this.receive(chunk));
    this.child.stderr.on('data', (chunk: Buffer) => {
      this.errors += chunk.toString();
    });
    this.child.on('error', (error) => this.fail(error.message));
    this.child.on('close', () => this.fail(this.errors));
  }

  read(id: string): Promise<Uint8Array> {
    return new Promise((resolve, reject) => {
      if (this.requests.push({ id, resolve, reject }) === 1) this.setBusy(true);
      this.child.stdin.write(`${id}\n`);
    });
  }

  private receive(chunk: Buffer): void {
    let at = 0;
    while (at < chunk.length) {
      if (this.body) {
        const count = chunk.copy(this.body, this.received, at);
        at += count;
        this.received += count;
        if (this.received < this.body.length) return;
        this.takeRequest()?.resolve(this.body.subarray(0, -1));
        this.body = undefined;
        continue;
      }
      const end = chunk.indexOf(NEWLINE, at);
      this.header += chunk.toString('latin1', at, end < 0 ? chunk.length : end);
      if (end < 0) return;
      at = end + 1;
      const size = this.header.split(' ')[2];
      this.header = '';
      this.received = 0;
      if (size !== undefined) this.body = Buffer.alloc(Number(size) + 1);
      else {
        const request = this.takeRequest();
        request?.reject(missingObjectError(request.id));
      }
    }
  }

  private takeRequest(): Request | undefined {
    const request = this.requests[this.answered++];
    if (this.answered >= this.requests.length) {
      this.requests = [];
      this.answered = 0;
      this.setBusy(false);
    }
    return request;
  }

  private setBusy(isBusy: boolean): void {
    const pipes = [this.child.stdin, this.child.stdout, this.child.stderr] as Socket[];
    for (const handle of [this.child, ...pipes]) handle[isBusy ? 'ref' : 'unref']();
    clearTimeout(this.idleTimer);
    if (isBusy) return;
    this.idleTimer = setTimeout(() => {
      this.isOpen = false;
      this.child.stdin.end();
    }, IDLE_MS).unref();
  }

  private fail(detail: string): void {
    this.isOpen = false;
    for (const request of this.requests.splice(this.answered)) request.reject(gitFailure('cat-file', detail));
  }
}

export function blobReader(git: GitProgram): (id: string) => Promise<Uint8Array> {
  let batch: Batch | undefined;
  return (id) => {
    if (!batch?.isOpen) batch = new Batch(git);
    return batch.read(id);
  };
}
