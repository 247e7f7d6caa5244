export { TOOLSET_NAMES } from '@codecharter/mcp-tools';
export { type ServeOptions, serve } from './serve.js';
