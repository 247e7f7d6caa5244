export { checkToolsetNames, TOOLSET_NAMES } from './registry.js';
export { errorResult, type ToolResult } from './results.js';
export type { ResourceListing, ToolListing } from './tool.js';
export { type CallControl, type Offer, openToolbox, type Toolbox, type ToolboxOptions } from './toolbox.js';
