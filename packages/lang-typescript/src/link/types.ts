import type { NodeId } from '@codecharter/model';
import type { Declared, Entity } from './names.js';
import type { Unit } from './unit.js';

// As much of the type system as finding a member needs. `undefined` stands for a type that is not known.

/** Type arguments are read only when needed, so that a type can refer to itself. */
export type Lazy = () => Type | undefined;

/** What the type parameters of a declaration, and its `this`, stand for. */
export interface Bindings {
  readonly parameters: ReadonlyMap<NodeId, Lazy>;
  readonly self?: Type | undefined;
}

export interface Instance {
  readonly form: 'instance';
  /** A class, interface or enum. */
  readonly declared: Declared;
  readonly typeArguments: readonly Lazy[];
}

/** A primitive, or a type from the standard library or a package. */
export interface Library {
  readonly form: 'library';
  readonly module: string;
  readonly name: string;
  readonly typeArguments: readonly Lazy[];
}

export interface Callable {
  readonly form: 'function';
  readonly unit: Unit;
  /** Its overloads. */
  readonly nodes: readonly NodeId[];
  readonly bindings: Bindings;
}

export type Type =
  | Instance
  | Library
  | Callable
  /** A class, enum, namespace or module itself. */
  | { readonly form: 'value'; readonly entity: Entity }
  /** An object type or an object literal. */
  | { readonly form: 'object'; readonly unit: Unit; readonly node: NodeId; readonly bindings: Bindings }
  | { readonly form: 'tuple'; readonly elements: readonly Lazy[] }
  | { readonly form: 'union' | 'intersection'; readonly types: readonly Type[] }
  | { readonly form: 'omit'; readonly type: Type; readonly names: readonly string[] }
  | { readonly form: 'parameter'; readonly unit: Unit; readonly node: NodeId };

export const NO_BINDINGS: Bindings = { parameters: new Map() };

export function lazily(compute: Lazy): Lazy {
  let isStarted = false;
  let type: Type | undefined;
  return () => {
    if (!isStarted) {
      isStarted = true;
      type = compute();
    }
    return type;
  };
}

export const libraryType = (name: string, ...typeArguments: Lazy[]): Library => ({
  form: 'library',
  module: '',
  name,
  typeArguments,
});

export const STRING: Library = libraryType('string');
export const NUMBER: Library = libraryType('number');
export const BOOLEAN: Library = libraryType('boolean');

const NOTHING = new Set(['null', 'undefined', 'void', 'never']);

/** Leaves out `null` and `undefined`, and what is not known. */
export function combine(form: 'union' | 'intersection', parts: readonly (Type | undefined)[]): Type | undefined {
  const types: Type[] = [];
  for (const part of parts) {
    if (!part || (part.form === 'library' && NOTHING.has(part.name))) continue;
    for (const type of part.form === form ? part.types : [part]) if (!types.includes(type)) types.push(type);
  }
  return types.length > 1 ? { form, types } : types[0];
}
