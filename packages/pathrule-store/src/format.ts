import { refuseNewerFormat } from '@codecharter/files';
import type { Fields } from './fields.js';

export const FORMAT = 1;

/** Comes before any other key is read, since a newer format may have other keys. */
export function checkFormat(file: string, fields: Fields): void {
  refuseNewerFormat(fields.raw('format'), FORMAT, { file });
  fields.choice('format', [`${FORMAT}`]);
}
