import { randomBytes } from 'node:crypto';
import * as fs from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { errorCode } from './system-errors.js';
import { hashOf } from './text.js';

// Locks and temporary files are named after the process that holds them, so that a killed one can be cleared up after.

const TEMPORARY = /^\.codecharter-(\w+-\d+-\w+)\.tmp$/;

const machineId = (): string => hashOf(hostname()).slice(0, 8);

export const newHolder = (): string => `${machineId()}-${process.pid}-${randomBytes(6).toString('hex')}`;

export const temporaryPath = (folder: string, holder: string): string => join(folder, `.codecharter-${holder}.tmp`);

/** Known only of a process on this machine. */
export function hasEnded(holder: string): boolean {
  const [machine, pid] = holder.split('-');
  try {
    if (machine === machineId()) process.kill(Number(pid), 0);
    return false;
  } catch (error) {
    return errorCode(error) === 'ESRCH';
  }
}

/** Removes the temporary files of writers that were killed. */
export function removeLeftovers(folder: string): void {
  try {
    for (const name of fs.readdirSync(folder)) {
      const holder = TEMPORARY.exec(name)?.[1];
      if (holder && hasEnded(holder)) fs.rmSync(join(folder, name), { recursive: true, force: true });
    }
  } catch {
    // They do no harm, so they must not stop a write.
  }
}
