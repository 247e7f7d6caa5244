import { UserError } from './problem.js';

/** The `code` of an error from the operating system. */
export function errorCode(error: unknown): string | undefined {
  const code = typeof error === 'object' && error !== null && 'code' in error ? error.code : undefined;
  return typeof code === 'string' ? code : undefined;
}

export function isMissing(error: unknown): boolean {
  const code = errorCode(error);
  return code === 'ENOENT' || code === 'ENOTDIR';
}

type Explanation = readonly [cause: string, remedy: string];

const DENIED: Explanation = ['permission is denied', 'Check the permissions of the file and its folder.'];
const FILE_IN_THE_WAY: Explanation = ['a part of its path is a file', 'Choose another path.'];
const EXPLANATIONS: Readonly<Record<string, Explanation>> = {
  EACCES: DENIED,
  EPERM: DENIED,
  ENOSPC: ['the disk is full', 'Free some space and try again.'],
  EDQUOT: ['the disk quota is used up', 'Free some space and try again.'],
  EROFS: ['the file system is read-only', 'Choose a folder that can be written.'],
  EISDIR: ['it is a folder', 'Name a file.'],
  ENOTDIR: FILE_IN_THE_WAY,
  EEXIST: FILE_IN_THE_WAY,
  ELOOP: ['its symbolic links form a loop', 'Fix or remove the link.'],
  EBUSY: ['another program has locked it', 'Close that program and try again.'],
  ENAMETOOLONG: ['its path is too long', 'Choose a shorter path.'],
  ERR_FS_FILE_TOO_LARGE: ['it is too large', 'Remove or exclude it.'],
};

/** Turns an error from the operating system into a `UserError`. Any other error is returned as it is. */
export function explainFailure(error: unknown, action: 'read' | 'written', file: string): unknown {
  const code = errorCode(error);
  if (code === undefined) return error;
  const [cause, remedy] = EXPLANATIONS[code] ?? [`the system reported ${code}`, 'Check the path and the disk.'];
  return new UserError({
    code: action === 'read' ? 'unreadable-file' : 'unwritable-file',
    file,
    message: `This cannot be ${action}: ${cause}.`,
    remedy,
  });
}
