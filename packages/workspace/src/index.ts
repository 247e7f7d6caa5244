export type { LoadProgress } from './source-loader.js';
export { type LoadRequest, type LoadResult, Workspace, type WorkspaceOptions } from './workspace.js';

// Only for the other CodeCharter packages. These may change in any release.

/** @internal */
export { defaultCacheDirectory } from './cache/cache-directory.js';
/** @internal */
export type { Recording } from './recording.js';
