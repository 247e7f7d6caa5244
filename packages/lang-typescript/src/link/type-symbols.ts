import { fileNameOf, folderOf } from '@codecharter/files';
import {
  type Accessibility,
  type AttributeUse,
  ancestorWhere,
  type BaseListEntry,
  type Declaration,
  type Facts,
  Kind,
  type MemberSymbol,
  Modifier,
  NO_NODE,
  type NodeId,
  type ProjectInfo,
  Role,
  type TypeKind,
  type TypeParameterSymbol,
  type TypeReference,
  type TypeSymbol,
} from '@codecharter/model';
import { membersOfType, type SourceMember } from './member-symbols.js';
import type { Symbols } from './symbols.js';
import { isClass, isFunction, isTypeDeclaration, typeParametersOf } from './syntax.js';
import type { Unit } from './unit.js';

/** Separates the path from the name in a key; neither can hold it. */
export const KEY_SEPARATOR = '\0';

const KINDS = new Map<Kind, TypeKind>([
  [Kind.CompilationUnit, 'Module'],
  [Kind.InterfaceDeclaration, 'Interface'],
  [Kind.TypeAliasDeclaration, 'Alias'],
  [Kind.EnumDeclaration, 'Enum'],
]);

/** A class, interface, enum or type alias, or the module that holds a file's functions and variables. */
export class SourceType implements TypeSymbol {
  readonly symbolKind = 'type';
  readonly isRecord = false;
  readonly containingType = undefined;
  readonly invokeMethod = undefined;
  readonly nestedTypes: readonly TypeSymbol[] = [];
  readonly nodes: NodeId[] = [];
  readonly qualifiedName: string;
  readonly name: string;
  private self: TypeReference | undefined;
  private ownMembers:
    | { readonly list: readonly SourceMember[]; readonly byNode: ReadonlyMap<NodeId, SourceMember> }
    | undefined;

  /** `path` is the name with the namespaces around it, and empty for the module. */
  constructor(
    readonly symbols: Symbols,
    readonly unit: Unit,
    path: string,
    readonly key: string,
  ) {
    this.qualifiedName = path === '' ? unit.file.path : `${unit.file.path}:${path}`;
    this.name = path === '' ? fileNameOf(unit.file.path) : path.slice(path.lastIndexOf('.') + 1);
  }

  get fullName(): string {
    return this.qualifiedName;
  }

  get namespace(): string {
    return folderOf(this.unit.file.path);
  }

  get project(): ProjectInfo {
    return this.unit.file.project;
  }

  get kind(): TypeKind {
    const kinds = this.nodes.map((node) => this.unit.facts.kind(node));
    return kinds.some(isClass) ? 'Class' : (KINDS.get(kinds[0] as Kind) ?? 'Class');
  }

  get declarations(): readonly Declaration[] {
    return this.nodes.map((node) => ({ file: this.unit.file, node }));
  }

  get modifiers(): number {
    const { kind } = this;
    const implied = kind === 'Interface' ? Modifier.Abstract : kind === 'Module' ? Modifier.Static : Modifier.None;
    return this.nodes.reduce((bits, node) => bits | this.unit.facts.modifiers(node), implied);
  }

  get accessibility(): Accessibility {
    return this.kind === 'Module' || this.nodes.some((node) => this.symbols.isExported(this.unit, node))
      ? 'Public'
      : 'Internal';
  }

  get attributes(): readonly AttributeUse[] {
    return this.nodes.flatMap((node) => this.symbols.attributesAt(this.unit, node));
  }

  get typeParameters(): readonly TypeParameterSymbol[] {
    return typeParametersOf(this.unit.facts, this.nodes[0] as NodeId).map((node) =>
      this.symbols.typeParameterAt(this.unit, node),
    );
  }

  get selfReference(): TypeReference {
    this.self ??= {
      form: 'named',
      definition: this,
      typeArguments: this.typeParameters.map((parameter) => ({ form: 'typeParameter', parameter })),
    };
    return this.self;
  }

  get baseList(): readonly BaseListEntry[] {
    const { unit, symbols } = this;
    const { facts } = unit;
    return this.nodes
      .flatMap((node) => facts.children(facts.child(node, Role.BaseList)))
      .map((node) => {
        const isInterface = facts.role(node + 1) === Role.Type;
        const type = isInterface ? symbols.references.written(unit, node + 1) : symbols.references.extended(unit, node);
        return { type, isInterface, declaration: { file: unit.file, node } };
      });
  }

  get members(): readonly SourceMember[] {
    return this.memberIndex.list;
  }

  memberAt(node: NodeId): MemberSymbol | undefined {
    return this.memberIndex.byNode.get(node);
  }

  private get memberIndex(): NonNullable<SourceType['ownMembers']> {
    if (!this.ownMembers) {
      const list = membersOfType(this);
      const byNode = new Map<NodeId, SourceMember>();
      for (const member of list) if (!member.isImplicit) for (const node of member.nodes) byNode.set(node, member);
      this.ownMembers = { list, byNode };
    }
    return this.ownMembers;
  }
}

/** The types of one file. */
export class UnitTypes {
  /** The module first, and then in source order. */
  readonly list: readonly SourceType[];
  readonly module: SourceType;
  readonly byNode = new Map<NodeId, SourceType>();
  readonly byKey = new Map<string, SourceType>();

  constructor(
    symbols: Symbols,
    private readonly unit: Unit,
  ) {
    const { facts } = unit;
    const nodes: NodeId[] = [];
    for (let node = 1; node < facts.nodeCount; node++) if (isTypeDeclaration(facts.kind(node))) nodes.push(node);
    // Namesakes are numbered. Those in functions come last, so that an edit there changes no key that another file holds.
    const isLocal = (node: NodeId): boolean => isInFunctionBody(facts, node);
    const merged = new Map<string, SourceType>();
    const counts = new Map<string, number>();
    for (const node of [0, ...nodes.filter((each) => !isLocal(each)), ...nodes.filter(isLocal)]) {
      const path = node === 0 ? '' : pathOf(facts, node);
      const parent = facts.parent(node);
      const place = `${facts.kind(parent) === Kind.NamespaceDeclaration ? 0 : facts.kind(node) === Kind.ClassExpression ? node : parent} ${path}`;
      let type = merged.get(place);
      if (!type) {
        const count = counts.get(path) ?? 0;
        type = new SourceType(
          symbols,
          unit,
          path,
          unit.file.path + KEY_SEPARATOR + (count === 0 ? path : `${path}#${count}`),
        );
        counts.set(path, count + 1);
        merged.set(place, type);
        this.byKey.set(type.key, type);
      }
      type.nodes.push(node);
      this.byNode.set(node, type);
    }
    this.list = [...merged.values()].sort((a, b) => (a.nodes[0] as NodeId) - (b.nodes[0] as NodeId));
    this.module = this.list[0] as SourceType;
  }

  /** The type that the node declares, or else the innermost that holds it. */
  around(node: NodeId): SourceType {
    const { facts } = this.unit;
    let at = node;
    while (at > 0 && !isTypeDeclaration(facts.kind(at))) at = facts.parent(at);
    return this.byNode.get(at) ?? this.module;
  }
}

function isInFunctionBody(facts: Facts, node: NodeId): boolean {
  for (let at = node; at > 0; at = facts.parent(at)) {
    if (facts.role(at) !== Role.ParameterList && isFunction(facts.kind(facts.parent(at)))) return true;
  }
  return false;
}

function pathOf(facts: Facts, node: NodeId): string {
  const parent = facts.parent(node);
  let path =
    facts.name(node) ||
    (facts.kind(parent) === Kind.EqualsValueClause && facts.name(facts.parent(parent))) ||
    '(anonymous)';
  const isNamespace = (kind: Kind): boolean => kind === Kind.NamespaceDeclaration;
  for (let at = ancestorWhere(facts, node, isNamespace); at !== NO_NODE; at = ancestorWhere(facts, at, isNamespace)) {
    path = `${facts.name(at)}.${path}`;
  }
  return path;
}
