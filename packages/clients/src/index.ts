export type { Answer, Client, EventKind, HookOutput, Machine, ScopedInstructions } from './client.js';
export { describeUpdate, type FileUpdate, updateFile } from './file-update.js';
export { hookFileProtections } from './hooks/entries.js';
export {
  type HookTarget,
  type InstalledHooks,
  installHooks,
  readInstalledHooks,
  uninstallHooks,
} from './hooks/installation.js';
export { type HookEvent, readHookEvent } from './hooks/payload.js';
export {
  type Registration,
  type RegistrationRequest,
  type RegistrationTarget,
  registerServer,
  unregisterServer,
} from './mcp-registration.js';
export { clients, findClient } from './registry.js';
