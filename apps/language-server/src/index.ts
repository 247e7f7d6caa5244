export type { ApprovalRequests, PendingConstraint } from './approvals.js';
export { serve } from './server.js';
