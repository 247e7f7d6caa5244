import type { FileUnit } from './file-unit.js';
import { lookUpType } from './type-names.js';
import type { UsingDirective } from './usings.js';

const CREF = /\bcref\s*=\s*["']([^"']+)["']/g;
/** A name that no dot precedes, and its type arguments if they are simple. */
const FIRST_NAME = /(?<![.\p{L}\p{N}_])([\p{L}_][\p{L}\p{N}_]*)(?=(?:\{|&lt;)([^{}&]*)|)/gu;

/** The imports through which the `cref`s of documentation comments find their types. */
export function importsUsedInComments({ facts, namespaceScopes }: FileUnit): UsingDirective[] {
  const used: UsingDirective[] = [];
  for (const { start, end } of facts.comments) {
    for (const [, reference = ''] of facts.text.slice(start, end).matchAll(CREF)) {
      const scope = [...namespaceScopes].findLast(
        ([node]) => node === 0 || (facts.start(node) <= start && end <= facts.end(node)),
      )?.[1];
      for (const [, name = '', typeArguments] of reference.matchAll(FIRST_NAME)) {
        const via = scope && lookUpType(name, typeArguments?.split(',').length ?? 0, scope)?.via;
        if (via) used.push(via);
      }
    }
  }
  return used;
}
