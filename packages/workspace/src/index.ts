export { defaultCacheDirectory } from './cache/cache-directory.js';
export type { Recording } from './recording.js';
export type { LoadProgress } from './source-loader.js';
export { type LoadRequest, type LoadResult, Workspace, type WorkspaceOptions } from './workspace.js';
