export const KINDS = ['functional', 'quality', 'constraint'] as const;
export const PRIORITIES = ['must', 'should', 'could'] as const;
export const STATUSES = ['draft', 'proposed', 'accepted', 'retired'] as const;
export const CRITERION_KINDS = ['rule', 'test', 'manual', 'integration', 'external'] as const;

export type RequirementKind = (typeof KINDS)[number];
export type Priority = (typeof PRIORITIES)[number];
export type Status = (typeof STATUSES)[number];
export type CriterionKind = (typeof CRITERION_KINDS)[number];

/** A name as it is written in the `req` block. */
export interface Link {
  readonly text: string;
  readonly line: number;
}

export interface Criterion {
  readonly id: string;
  readonly kind: CriterionKind;
  /** A rule's id, a test's name, or words. `''` for a test that only the code names. */
  readonly text: string;
  readonly line: number;
}

/** A requirement as its Markdown has it. Plain data. */
export interface Requirement {
  readonly id: string;
  readonly title: string;
  /** The headings above it, outermost first. */
  readonly section: readonly string[];
  readonly file: string;
  readonly line: number;
  readonly kind: RequirementKind;
  readonly priority: Priority;
  readonly contract: boolean;
  readonly refines: readonly Link[];
  readonly anchors: readonly Link[];
  readonly criteria: readonly Criterion[];
  readonly prose: string;
}

/** Ids are compared in this form. */
export const idKey = (id: string): string => id.normalize().toUpperCase();

export const isWellFormedId = (text: string): boolean => /^[\p{L}\d]+(?:[-_.][\p{L}\d]+)*$/u.test(text);

/** Tells `BILL-7` and `AUTH-LOGIN` from the words in "Note: ..." or "Follow-up: ...". */
export const looksLikeId = (text: string): boolean =>
  isWellFormedId(text) &&
  (/^\p{L}{2,}.*\d|^\p{Lu}[-_]?\d+$|^\p{Lu}[-_]\d/u.test(text) || /^[\p{Lu}\d]+-\p{Lu}[^\p{Ll}]*$/u.test(text));

export const isRequirementFile = (path: string): boolean => /\.req\.md$/i.test(path);
