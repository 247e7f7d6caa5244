import type { PatternNode } from './tree.js';

const MAX_WORK = 4_000_000;
const MAX_LENGTH = 2 ** 24;

/** Upper bounds for a backtracking engine at one position: the ways to match, and the work to try them all. */
interface Cost {
  readonly ways: number;
  readonly work: number;
}

function costOf(node: PatternNode, length: number): Cost {
  switch (node.kind) {
    case 'set':
    case 'anchor':
      return { ways: 1, work: 1 };
    case 'reference':
      return { ways: 1, work: length + 1 };
    case 'capture':
      return costOf(node.body, length);
    case 'look':
    case 'atomic':
      return { ways: 1, work: costOf(node.body, length).work + (node.kind === 'atomic' ? length : 1) };
    case 'sequence':
    case 'choice': {
      let ways = node.kind === 'sequence' ? 1 : 0;
      let work = 1;
      for (const item of node.items) {
        const cost = costOf(item, length);
        work += node.kind === 'sequence' ? ways * cost.work : cost.work;
        ways = node.kind === 'sequence' ? ways * cost.ways : ways + cost.ways;
      }
      return { ways, work };
    }
    case 'repeat': {
      const body = costOf(node.body, length);
      // Each round after the required ones consumes a character.
      const rounds = Math.min(node.max, node.min + length);
      if (body.ways === 1) return { ways: rounds - node.min + 1, work: (rounds + 1) * body.work };
      const ways = 2 * body.ways ** rounds;
      return { ways, work: ways * body.work };
    }
  }
}

function isAnchored(node: PatternNode | undefined): boolean {
  if (node?.kind === 'sequence') return isAnchored(node.items[0]);
  if (node?.kind === 'choice') return node.items.every(isAnchored);
  return node?.kind === 'anchor' && node.anchor === 'start';
}

/** A length up to which no text can make a backtracking engine slow; -1 if there is none. */
export function safeLength(root: PatternNode): number {
  const anchored = isAnchored(root);
  const isSafe = (length: number): boolean => {
    const { ways, work } = costOf(root, length);
    // Work that grows no faster than the text is safe at any length.
    return (anchored ? 1 : length + 1) * (ways + work) <= Math.max(MAX_WORK, length * 256);
  };
  if (isSafe(MAX_LENGTH)) return MAX_LENGTH;
  let safe = -1;
  for (let length = 4; length < MAX_LENGTH && isSafe(length); length = Math.ceil(length * 1.5)) safe = length;
  return safe;
}
