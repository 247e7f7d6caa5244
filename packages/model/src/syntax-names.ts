import * as syntaxKinds from './syntax-kinds.js';

/** Constant enums are also emitted as objects, which map each number back to its name. */
function namesOf(enumName: 'Kind' | 'Role'): string[] {
  const emitted = (syntaxKinds as unknown as Record<typeof enumName, Record<string, string | number>>)[enumName];
  return Object.values(emitted).filter((value) => typeof value === 'string');
}

/** Indexed by `Kind`. */
export const KIND_NAMES: readonly string[] = namesOf('Kind');
/** Indexed by `Role`. */
export const ROLE_NAMES: readonly string[] = namesOf('Role');
