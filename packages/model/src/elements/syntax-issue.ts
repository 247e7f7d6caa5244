import { NO_NODE, type NodeId } from '../facts.js';
import { nameNodeOf } from '../syntax/expressions.js';
import { Kind, Role } from '../syntax-kinds.js';
import { NodeElement } from './element.js';
import type { FileModel } from './file.js';
import { SyntaxNodeModel } from './syntax-node.js';

const CLOCK_PROPERTIES = new Set(['Now', 'UtcNow', 'Today']);

/** The last two are what `ConfigureAwait` gives. */
const AWAITABLE_TYPES = [
  'System.Threading.Tasks.Task',
  'System.Threading.Tasks.ValueTask',
  'System.Runtime.CompilerServices.ConfiguredTaskAwaitable',
  'System.Runtime.CompilerServices.ConfiguredValueTaskAwaitable',
];

interface Pattern {
  readonly at: Kind;
  readonly matches: (node: SyntaxNodeModel) => boolean;
}

const PATTERNS: Readonly<Record<string, Pattern>> = {
  EmptyCatch: {
    at: Kind.CatchClause,
    matches: ({ facts, node }) => facts.child(facts.child(node, Role.Block), Role.Statements) === NO_NODE,
  },
  GenericExceptionCatch: {
    at: Kind.CatchClause,
    matches: (clause) => !clause.child(Role.Filter) && (clause.caughtType?.is('System.Exception') ?? true),
  },
  FireAndForgetAsync: {
    at: Kind.ExpressionStatement,
    matches: (statement) => {
      let call = statement.child(Role.Expression);
      while (call?.kind === Kind.ConditionalAccessExpression) call = call.child(Role.WhenNotNull);
      if (call?.kind !== Kind.InvocationExpression) return false;
      const { type } = call;
      return AWAITABLE_TYPES.some((name) => type.is(name));
    },
  },
  DateTimeDirectUsage: {
    at: Kind.SimpleMemberAccessExpression,
    matches: (access) => {
      if (!CLOCK_PROPERTIES.has(access.facts.name(nameNodeOf(access.facts, access.node)))) return false;
      const owner = access.member?.declaringType;
      return owner !== undefined && (owner.is('System.DateTime') || owner.is('System.DateTimeOffset'));
    },
  },
};

export const SYNTAX_ISSUE_KINDS: readonly string[] = Object.keys(PATTERNS);

/** One of the few code patterns that rules can select by name. */
export class SyntaxIssueModel extends NodeElement {
  constructor(
    file: FileModel,
    node: NodeId,
    readonly kind: string,
  ) {
    super(file, node);
  }

  get entityKind(): string {
    return 'SyntaxIssue';
  }

  get entityName(): string {
    return (this.file.memberAround(this.node) ?? this.file.typeAround(this.node))?.fullName ?? this.kind;
  }
}

export function syntaxIssuesIn(file: FileModel, within: NodeId): SyntaxIssueModel[] {
  const scope = new SyntaxNodeModel(file, within);
  return Object.entries(PATTERNS)
    .flatMap(([kind, { at, matches }]) =>
      scope
        .descendants(at)
        .filter(matches)
        .map(({ node }) => new SyntaxIssueModel(file, node, kind)),
    )
    .sort((a, b) => a.node - b.node);
}
