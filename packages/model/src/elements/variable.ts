import type { NodeId } from '../facts.js';
import type { LanguageModel } from '../language-model.js';
import type { CodeSymbol, VariableSymbol } from '../symbols.js';
import { ancestorWhere, isFunction } from '../syntax/navigation.js';
import { Kind } from '../syntax-kinds.js';
import { DeclaredElement } from './declared-element.js';
import type { FileModel } from './file.js';
import type { MemberModel } from './member.js';
import type { SyntaxNodeModel } from './syntax-node.js';
import type { TypeModel } from './type.js';

const LOCAL_KINDS = [
  Kind.VariableDeclarator,
  Kind.SingleVariableDesignation,
  Kind.ForEachStatement,
  Kind.CatchDeclaration,
];

/** A parameter or a local. */
export class VariableModel extends DeclaredElement {
  constructor(
    language: LanguageModel,
    readonly symbol: VariableSymbol,
    private readonly owner?: MemberModel,
  ) {
    super(language);
  }

  get declared(): VariableSymbol {
    return this.symbol;
  }

  get entityKind(): string {
    return this.symbol.symbolKind === 'parameter' ? 'Parameter' : 'Local';
  }

  get entityName(): string {
    return this.symbol.name;
  }

  get namespaceName(): string | undefined {
    return this.owner?.namespaceName ?? this.syntax?.namespaceName;
  }

  /** A body that is bound twice gives new symbols, so a variable in source is known by its place. */
  get identity(): unknown {
    return this.syntax?.position ?? this.symbol;
  }

  get type(): TypeModel {
    return this.language.type(this.symbol.type);
  }

  get member(): MemberModel | undefined {
    const { syntax } = this;
    return this.owner ?? syntax?.file.memberAround(syntax.node);
  }

  /** Each identifier that refers to the variable. */
  get uses(): SyntaxNodeModel[] {
    const { syntax, symbol } = this;
    if (!syntax) return [];
    const scopes = this.owner?.symbol.isPrimaryConstructor
      ? this.owner.declaringType.parts
      : (this.owner?.parts ?? [scopeOf(syntax)]);
    return scopes.flatMap(({ file, node: scope }) =>
      file.nodesAt(
        file.facts
          .descendants(scope, Kind.IdentifierName)
          .filter((node) => file.facts.name(node) === symbol.name && this.isSame(file.semantics.symbolOf(node))),
      ),
    );
  }

  private isSame(other: CodeSymbol | undefined): boolean {
    if (other === this.symbol) return true;
    if (other?.symbolKind !== this.symbol.symbolKind) return false;
    const [theirs] = other.declarations;
    return this.declarations.some(({ file, node }) => file === theirs?.file && node === theirs.node);
  }
}

function scopeOf({ file, node }: SyntaxNodeModel): { file: FileModel; node: NodeId } {
  return { file, node: Math.max(0, ancestorWhere(file.facts, node, isFunction)) };
}

/** The locals declared within a node. */
export function localsIn(file: FileModel, within: NodeId): VariableModel[] {
  return LOCAL_KINDS.flatMap((kind) => [...file.facts.descendants(within, kind)])
    .sort((a, b) => a - b)
    .flatMap((node) => {
      const symbol = file.semantics.symbolOf(node);
      return symbol?.symbolKind === 'local' ? [new VariableModel(file.language, symbol)] : [];
    });
}
