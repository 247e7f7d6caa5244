import { FileCoverage } from './file-coverage.js';
import { detached } from './text-stream.js';

/** A report with its paths as they are written. */
export class RawReport {
  /** The folders that its relative paths start from, where it names any. */
  readonly sources: string[] = [];
  readonly files = new Map<string, FileCoverage>();

  file(path: string): FileCoverage {
    const known = this.files.get(path);
    if (known) return known;
    const file = new FileCoverage();
    this.files.set(detached(path), file);
    return file;
  }
}
