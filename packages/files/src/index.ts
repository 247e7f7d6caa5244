export type { DirectoryEntry, FileSource, FileStamp } from './file-source.js';
export { describeProblem, type Problem, UserError } from './problem.js';
export { compareOrdinal, contentHash, decodeText, hashOf } from './text.js';
