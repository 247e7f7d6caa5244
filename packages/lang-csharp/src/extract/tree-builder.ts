import { ACCESSES } from './builders/accesses.js';
import type { Builder, Children } from './builders/children.js';
import { CREATIONS } from './builders/creations.js';
import { DECLARATIONS } from './builders/declarations.js';
import { EXPRESSIONS } from './builders/expressions.js';
import { PATTERNS } from './builders/patterns.js';
import { QUERIES } from './builders/queries.js';
import { STATEMENTS } from './builders/statements.js';
import type { Skeleton } from './skeleton.js';

const BUILDERS: ReadonlyMap<string, Builder> = new Map(
  Object.entries({
    ...DECLARATIONS,
    ...STATEMENTS,
    ...EXPRESSIONS,
    ...ACCESSES,
    ...CREATIONS,
    ...PATTERNS,
    ...QUERIES,
  }),
);

/**
 * The layout of `SubtreeHeapData` in tree-sitter's `subtree.h`, in 32-bit words. A subtree is a slot of two words that
 * holds either a small token or the address of this record, which is preceded by its children's slots. Reading it
 * directly spares several calls into wasm per node, and is why the version of web-tree-sitter is pinned.
 */
const enum Subtree {
  PaddingBytes = 1,
  SizeBytes = 4,
  ChildCount = 9,
  Symbol = 10,
}
const SLOT_WORDS = 2;
const IS_INLINE = 1;

/** Turns the tree of a skeleton into Roslyn's, bottom-up and without recursion. */
export class TreeBuilder {
  private readonly builders: readonly (Builder | undefined)[];

  constructor(symbolNames: readonly string[]) {
    this.builders = symbolNames.map((name) => BUILDERS.get(name));
  }

  /** Leaves the root's children in `children`. A rule that has no builder passes its children on to its parent. */
  build(memory: Uint32Array, rootAddress: number, { items }: Skeleton, children: Children): void {
    const { builders } = this;
    const { stack } = children;
    // For each unfinished ancestor: where its children end, its parent's next slot, and its first item on the stack.
    const ancestors: number[] = [];
    let slot = rootAddress >>> 2;
    let slotsEnd = slot + SLOT_WORDS;
    let byte = 0;
    let top = 0;
    for (;;) {
      if (slot === slotsEnd) {
        if (ancestors.length === 0) break;
        const builder = builders[(memory[slotsEnd + Subtree.Symbol] as number) & 0xffff];
        const bottom = ancestors.pop() as number;
        slot = ancestors.pop() as number;
        slotsEnd = ancestors.pop() as number;
        if (builder !== undefined && top > bottom) {
          stack[bottom] = builder(children.select(bottom, top));
          top = bottom + 1;
        }
        continue;
      }
      const head = memory[slot] as number;
      let size: number;
      if (head & IS_INLINE) {
        const sizes = memory[slot + 1] as number;
        byte += (sizes >>> 16) & 0xff;
        size = sizes >>> 24;
      } else {
        const record = head >>> 2;
        const childCount = memory[record + Subtree.ChildCount] as number;
        if (childCount > 0) {
          ancestors.push(slotsEnd, slot + SLOT_WORDS, top);
          slotsEnd = record;
          slot = record - childCount * SLOT_WORDS;
          continue;
        }
        byte += memory[record + Subtree.PaddingBytes] as number;
        size = memory[record + Subtree.SizeBytes] as number;
      }
      const item = size > 0 ? items[byte >>> 1] : undefined;
      if (item !== undefined) stack[top++] = item;
      byte += size;
      slot += SLOT_WORDS;
    }
    children.select(0, top);
  }
}
