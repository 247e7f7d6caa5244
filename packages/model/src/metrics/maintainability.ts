import type { MemberModel } from '../elements/member.js';
import { isLiteral } from '../syntax/expressions.js';

/** Visual Studio's scale: 100 is best. */
export function maintainabilityOf(member: MemberModel): number {
  const vocabulary = new Set<string | number>();
  let length = 0;
  for (const { file, node: body } of member.bodies) {
    const { facts } = file;
    for (let node = body, end = facts.subtreeEnd(body); node < end; node++, length++) {
      const kind = facts.kind(node);
      vocabulary.add(isLiteral(kind) ? facts.textOf(node) : facts.name(node) || kind);
    }
  }
  if (length === 0) return 100;
  const volume = Math.max(1, length * Math.log2(vocabulary.size));
  const index =
    171 -
    5.2 * Math.log(volume) -
    0.23 * member.complexity.cyclomatic -
    16.2 * Math.log(Math.max(1, member.linesOfCode));
  return Math.max(0, (index * 100) / 171);
}
