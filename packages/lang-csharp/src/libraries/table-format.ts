// The layout of `tables/*.bin`, which tooling/signature-tables writes: the index's length in four bytes, the index,
// then sections. Each is Brotli-compressed on its own, so a reader inflates only what it asks for.
import type { LibraryMember, LibraryType } from './library.js';

export interface TableIndex {
  /** Counted from the end of the index. */
  readonly sectionEnds: readonly number[];
  /** The section of each namespace's directory; -1 for one that only holds namespaces. */
  readonly namespaces: readonly (readonly [name: string, section: number])[];
  /** The section that lists the simple names of all top-level types. */
  readonly typeNames: number;
}

export type DirectoryRow = readonly [
  types: readonly (readonly [name: string, arity: number, section: number, line: number])[],
  extensions: readonly (readonly [methodName: string, positionsInTypes: readonly number[]])[],
];

/** A block's first line is an array of these, which rows refer to by position. Each other line is a `TypeRow`. */
export type UseRow =
  | readonly [form: 'named', namespace: string, name: string, typeArguments: number[], tupleNames?: string[]]
  | readonly [form: 'array' | 'pointer', element: number, rank: number]
  | readonly [form: 'typeParameter' | 'methodTypeParameter', index: number]
  | readonly [form: 'dynamic' | 'functionPointer'];

export type TypeParameterRow = readonly [name: string, modifiers: number, keywords: string[], types: number[]];

export type ParameterRow = readonly [name: string, type: number, modifiers?: number, hasDefaultValue?: number];

export type MemberRow = readonly [
  name: string,
  kind: LibraryMember['kind'],
  modifiers: number,
  type: number,
  parameters?: ParameterRow[],
  typeParameters?: TypeParameterRow[],
  getter?: number,
  setter?: number,
  isInitOnly?: number,
  priority?: number,
];

export type TypeRow = readonly [
  name: string,
  kind: LibraryType['kind'],
  modifiers: number,
  typeParameters: TypeParameterRow[],
  /** -1 without one. */
  baseType: number,
  interfaces: number[],
  attributes: string[],
  members: MemberRow[],
  nestedTypes: TypeRow[],
];
