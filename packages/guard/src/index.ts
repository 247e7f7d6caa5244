export type { Action, Change, Edit, Replacement } from './edits/edit.js';
export { namesOf, toLocalPath, workspacesOf } from './edits/locate.js';
export { isPatch, parsePatch } from './edits/patch.js';
export { describePlace, explainViolations } from './explain.js';
export { type GuardOptions, guardAction, type Verdict } from './guard.js';
export type { ProtectedCommand, ProtectedPath, Protections } from './protection.js';
export { isSourceFile } from './scan/mask.js';
export { faultOfPattern } from './scan/pattern.js';
export {
  canAffectCode,
  type FileChange,
  type Inspection,
  inspectFile,
  inspectSolution,
  type QueryFinding,
  type QueryOutcome,
  type RunQueries,
  type Violation,
} from './violations.js';
