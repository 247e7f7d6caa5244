/**
 * A file's outline is what `Facts.extra` holds for C#: a digest of each declaration, so that context hashes can be
 * computed without reading any syntax. It is a list of records, each of `Field.Mentions` words and its mentions.
 */
export const enum Field {
  Kind,
  /** Under which a declaration is found. */
  Key,
  HashLow,
  HashHigh,
  MentionCount,
  /** The keys of what the record's meaning depends on. */
  Mentions,
}

export const enum RecordKind {
  /** The first record. It mentions each name that the file can look up, as a type; it may be a member's too. */
  Names,
  /** The file's using directives and extern aliases. */
  Usings,
  /** A global using, or an attribute that changes what other projects see. */
  ProjectWide,
  /** Repeats in every file of the namespace. */
  Namespace,
  /** One part's header. */
  Type,
  /** Under its own key; one that code can use without naming it is under its type's key as well. */
  Member,
}

/** The key of the types and namespaces of that name. Names that share a key only cost a needless rebinding. */
export function typeKey(name: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < name.length; at++) hash = Math.imul(hash ^ name.charCodeAt(at), 0x01000193);
  return (hash >>> 2) & ~1;
}

/** The key of the members that have the same name as the types with this key. */
export const memberKey = (key: number): number => key | 1;
