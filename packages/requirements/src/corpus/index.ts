export type { Corpus } from './corpus.js';
export { PIN_FILE } from './pins.js';
export { CorpusReader } from './reader.js';
