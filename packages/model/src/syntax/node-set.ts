import type { SyntaxNodeModel } from '../elements/syntax-node.js';
import type { NodeId } from '../facts.js';
import type { Kind } from '../syntax-kinds.js';
import { ancestorWhere, isNestedFunction } from './navigation.js';

/** The nodes in some relation to one node. Asking for one kind uses the file's index instead of a walk. */
export class NodeSet {
  constructor(
    private readonly origin: SyntaxNodeModel,
    private readonly relation: 'descendants' | 'ownDescendants' | 'ancestors',
  ) {}

  all(): SyntaxNodeModel[] {
    const { facts, file, node } = this.origin;
    const nodes: NodeId[] = [];
    if (this.relation === 'ancestors') {
      for (let at = facts.parent(node); at >= 0; at = facts.parent(at)) nodes.push(at);
    } else {
      const skipsFunctions = this.relation === 'ownDescendants';
      for (let at = node + 1, end = facts.subtreeEnd(node); at < end; ) {
        nodes.push(at);
        at = skipsFunctions && isNestedFunction(facts.kind(at)) ? facts.subtreeEnd(at) : at + 1;
      }
    }
    return file.nodesAt(nodes);
  }

  ofKind(kind: Kind): SyntaxNodeModel[] {
    const { facts, file, node } = this.origin;
    if (this.relation === 'ancestors') return this.all().filter((ancestor) => ancestor.kind === kind);
    const found = facts.descendants(node, kind);
    if (found.length === 0) return [];
    return file.nodesAt(
      this.relation === 'descendants'
        ? found
        : found.filter((at) => ancestorWhere(facts, at, isNestedFunction) <= node),
    );
  }
}
