export { serve } from './server.js';

// Only for the other CodeCharter packages. These may change in any release.

/** @internal */
export type { ApprovalRequests } from './approvals.js';
