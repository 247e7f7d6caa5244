import type { Problem } from '@codecharter/files';
import type { FileModel } from './elements/file.js';

/** Something that the source alone could not answer. `message` completes "could not decide". */
export interface OpenQuestion extends Problem {
  /** The question is settled if the source declares a type that this names, which one file's evaluation cannot know. */
  readonly unlessDeclared?: string;
}

/** Notes what an evaluation depended on and what it could not decide, so that its result can be cached honestly. */
export class Observer {
  private files = new Set<FileModel>();
  private lastFile: FileModel | undefined;
  private undecided: OpenQuestion[] = [];

  noteRead(file: FileModel): void {
    if (file === this.lastFile) return;
    this.lastFile = file;
    this.files.add(file);
  }

  noteUndecided(problem: OpenQuestion): void {
    this.undecided.push(problem);
  }

  /** The files read since the last call. */
  takeFiles(): ReadonlySet<FileModel> {
    const { files } = this;
    this.files = new Set();
    this.lastFile = undefined;
    return files;
  }

  /** The questions left open since the last call. */
  takeUndecided(): readonly OpenQuestion[] {
    const { undecided } = this;
    if (undecided.length === 0) return NONE;
    this.undecided = [];
    return undecided;
  }
}

const NONE: readonly OpenQuestion[] = [];
