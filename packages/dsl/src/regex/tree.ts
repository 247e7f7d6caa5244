export class PatternError extends Error {}

export type Range = readonly [first: number, last: number];

/** Code points: those in the ranges, categories or parts, less those in `without`, or else all others. */
export interface CharacterSet {
  readonly isNegated: boolean;
  readonly ranges: readonly Range[];
  readonly categories: readonly string[];
  readonly parts?: readonly CharacterSet[];
  readonly without?: CharacterSet;
}

/** `final` is the end, or before a last line feed. */
export type Anchor = 'start' | 'end' | 'final' | 'line-start' | 'line-end' | 'boundary' | 'non-boundary';

export type Look = '?=' | '?!' | '?<=' | '?<!';

export type PatternNode =
  | { readonly kind: 'set'; readonly set: CharacterSet; readonly ignoresCase: boolean }
  | { readonly kind: 'anchor'; readonly anchor: Anchor }
  | { readonly kind: 'sequence' | 'choice'; readonly items: readonly PatternNode[] }
  | {
      readonly kind: 'repeat';
      readonly body: PatternNode;
      readonly min: number;
      readonly max: number;
      readonly isLazy: boolean;
    }
  | { readonly kind: 'capture'; readonly body: PatternNode; readonly id: number }
  | { readonly kind: 'atomic'; readonly body: PatternNode; readonly id: number }
  | { readonly kind: 'look'; readonly body: PatternNode; readonly look: Look }
  | { readonly kind: 'reference'; readonly name: string; readonly ignoresCase: boolean };

export interface ParsedPattern {
  readonly root: PatternNode;
  /** The ids of the captures that each name or number refers to. */
  readonly groups: ReadonlyMap<string, readonly number[]>;
  /** Every node, in no particular order. */
  readonly nodes: readonly PatternNode[];
}

export function setOf(...ranges: Range[]): CharacterSet {
  return { isNegated: false, ranges, categories: [] };
}

export function complement(set: CharacterSet): CharacterSet {
  return { ...set, isNegated: !set.isNegated };
}

export const MAX_CODE_POINT = 0x10ffff;
export const ANY = setOf([0, MAX_CODE_POINT]);
export const WORD: CharacterSet = { ...setOf(), categories: ['L', 'Mn', 'Nd', 'Pc'] };
