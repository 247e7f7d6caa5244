export type * from './rule.js';
export type * from './schema.js';
