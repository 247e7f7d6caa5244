import { Children } from './builders/children.js';
import { compilationUnit } from './builders/declarations.js';
import type { Grammar } from './grammar.js';
import { skeletonOf } from './skeleton.js';
import type { SyntaxNode } from './syntax-node.js';
import type { Tokens } from './tokens.js';
import { TreeBuilder } from './tree-builder.js';

const NO_COMPARISONS: ReadonlySet<number> = new Set();

/** Parses tokens with tree-sitter, by way of their skeleton. */
export class TokenParser {
  private readonly builder: TreeBuilder;

  constructor(private readonly grammar: Grammar) {
    this.builder = new TreeBuilder(grammar.symbolNames);
  }

  /** The compilation unit, or undefined if there is a syntax error. */
  parse(tokens: Tokens, textLength: number): SyntaxNode | undefined {
    let children = this.read(tokens, NO_COMPARISONS);
    if (children !== undefined && children.misreadComparisons.length > 0) {
      children = this.read(tokens, new Set(children.misreadComparisons)) ?? children;
    }
    return children && compilationUnit(children, textLength);
  }

  isValid(tokens: Tokens): boolean {
    return this.grammar.parseValid(skeletonOf(tokens, NO_COMPARISONS).text, () => true) ?? false;
  }

  private read(tokens: Tokens, comparisons: ReadonlySet<number>): Children | undefined {
    const skeleton = skeletonOf(tokens, comparisons);
    return this.grammar.parseValid(skeleton.text, (tree, memory) => {
      const children = new Children(tokens);
      this.builder.build(memory, tree.rootNode.id, skeleton, children);
      return children;
    });
  }
}
