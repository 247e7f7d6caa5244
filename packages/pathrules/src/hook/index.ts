export { standardProtections } from '../protections.js';
export { type HookOptions, runHook } from './run-hook.js';
