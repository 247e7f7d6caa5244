export { CodeModel } from './code-model.js';
export { Element, type Place } from './elements/element.js';
export type { FileModel } from './elements/file.js';
export type { MemberModel } from './elements/member.js';
export type { ProjectModel } from './elements/project.js';
export type { TypeModel } from './elements/type.js';
export { Facts, NO_NODE, type NodeId, type ParseProblem, type TextSpan } from './facts.js';
export { FactsWriter } from './facts-writer.js';
export type * from './language.js';
export {
  EDGE_KINDS,
  type EdgeKind,
  type FileBinding,
  type FileSemantics,
  type Import,
  type LinkedProgram,
  type Stopwatch,
} from './linked-program.js';
export type { CoverageFigures } from './metrics/coverage.js';
export type { FilePurpose, ModuleExport, ModuleImport, ModuleInfo, Resolution } from './modules.js';
export { NameIndex } from './names/name-index.js';
export { NO_CACHE } from './no-cache.js';
export { withoutProgram } from './schema/program-guard.js';
export { elementsIn, mayReadEdges, schema } from './schema/roots.js';
export type * from './snapshot.js';
export type * from './symbols.js';
export { Kind, Modifier, Role } from './syntax-kinds.js';
export { KIND_NAMES, ROLE_NAMES } from './syntax-names.js';
export type * from './type-graph.js';
export { summariseUnresolvedImports } from './unresolved-imports.js';
