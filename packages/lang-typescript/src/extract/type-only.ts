export interface Marked {
  /** The node's own type. */
  readonly type: string;
  readonly importKind?: string | null;
  readonly exportKind?: string | null;
  readonly specifiers?: Iterable<Marked> | null;
}

/** Whether an import or re-export is marked `type`, as a whole or in each of its names. */
export function isTypeOnly(item: Marked, mark: 'importKind' | 'exportKind'): boolean {
  if (item[mark] === 'type') return true;
  let hasNames = false;
  for (const specifier of item.specifiers ?? []) {
    if (specifier[mark] !== 'type') return false;
    hasNames = true;
  }
  return hasNames;
}
