export {
  type ApprovalPreview,
  approveConstraint,
  boundQueries,
  pendingConstraints,
  previewApproval,
  revocableDecisions,
  validateConstraint,
  type Workspace,
} from './approval.js';
export { type CheckOptions, type CheckResult, check, type ReportedViolation } from './check.js';
export { declineConstraint } from './decline.js';
export { type Delivery, renderDelivery } from './delivery.js';
export { type Diagnosis, doctor } from './doctor.js';
export { type EngineSource, withLazyEngine } from './engine-source.js';
export { applyImport, type ImportPlan, planImport } from './import/import.js';
export { detectClients, type Installation, type InstallRequest, install, uninstall } from './installation.js';
export { type ConstraintIntent, compileIntent, FORM_KINDS } from './intent.js';
export { checkAction, contextAt, searchRules, toWorkspacePath } from './look-up.js';
export { type SyncResult, sync } from './sync/sync.js';
