export { type ServeOptions, serve } from './serve.js';

// Only for the other CodeCharter packages. These may change in any release.

/** @internal */
export { TOOLSET_NAMES } from '@codecharter/mcp-tools';
