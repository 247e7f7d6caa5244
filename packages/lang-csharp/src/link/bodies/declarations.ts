import { BoundFile } from '../bound-file.js';
import type { FileUnit } from '../names/file-unit.js';

export function bindFile(unit: FileUnit): BoundFile {
  return new BoundFile(unit);
}
