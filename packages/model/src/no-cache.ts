import type { ResultCache } from './snapshot.js';

/** Remembers nothing, so a model that has it does not work out the keys of its bindings either. */
export const NO_CACHE: ResultCache = { get: () => undefined, set: () => {} };
