import { Kind, Modifier, Role } from '@codecharter/model';
import { asType, designation, SyntaxNode, withRank, wrap } from './syntax-node.js';
import { Is, type Tokens, words } from './tokens.js';

const MAX_NESTING = 200;
const BEFORE_ARGUMENT = words('( , && ||');
const AFTER_VARIABLE = words(', ) ] } = => ; in');
const PASSING_MODES: ReadonlyMap<string, number> = new Map([
  ['ref', Modifier.Ref],
  ['out', Modifier.Out],
  ['in', Modifier.In],
  ['readonly', Modifier.Readonly],
]);

/**
 * Reads dotted and generic names from the tokens. C# tells type arguments from comparisons by trying to read them and
 * looking at what follows, which a grammar cannot express. Each method leaves `at` after what it has read.
 */
export class NameReader {
  at = 0;
  private depth = 0;

  /** `comparisons` holds the offset of each `<` that is known not to open type arguments. */
  constructor(
    private readonly tokens: Tokens,
    private readonly comparisons: ReadonlySet<number>,
  ) {}

  /** Reads `a::b.c<d>.e` as member accesses. It may start with `this`, `base` or a predefined type. */
  name(first: number): SyntaxNode {
    const { tokens } = this;
    this.at = first;
    let name = tokens.is(first, Is.Name) ? this.simpleName() : this.keyword();
    for (;;) {
      const separator = tokens.text(this.at);
      if ((separator !== '.' && separator !== '::') || !tokens.is(this.at + 1, Is.Name)) return name;
      this.at++;
      name =
        separator === '.'
          ? wrap(Kind.SimpleMemberAccessExpression, name, Role.Expression)
          : wrap(Kind.AliasQualifiedName, name, Role.Alias);
      name.add(this.simpleName(), Role.Name);
    }
  }

  /** Reads any type, or returns undefined and leaves `at` anywhere. */
  type(first: number): SyntaxNode | undefined {
    if (this.depth > MAX_NESTING) return undefined;
    const { tokens } = this;
    this.depth++;
    let type: SyntaxNode | undefined;
    if (tokens.is(first, Is.Name | Is.PredefinedType)) type = asType(this.name(first));
    else if (tokens.text(first) === '(') type = this.tupleType(first);
    else if (tokens.text(first) === 'delegate') type = this.functionPointer(first);
    this.depth--;
    while (type !== undefined) {
      const suffix = tokens.text(this.at);
      if (suffix === '[') {
        const rank = this.rank();
        if (rank === undefined) break;
        type = withRank(type, rank);
      } else if (suffix === '?' || suffix === '*') {
        type = wrap(suffix === '?' ? Kind.NullableType : Kind.PointerType, type, Role.ElementType);
        type.end = tokens.end(this.at++);
      } else break;
    }
    return type;
  }

  functionPointer(first: number): SyntaxNode | undefined {
    const { tokens } = this;
    if (tokens.text(first + 1) !== '*') return undefined;
    const pointer = this.leaf(Kind.FunctionPointerType, first);
    this.at = first + 2;
    if (tokens.is(this.at, Is.Name)) pointer.add(this.callingConvention(), Role.CallingConvention);
    if (tokens.text(this.at) !== '<') return undefined;
    const list = this.leaf(Kind.FunctionPointerParameterList, this.at);
    do {
      const parameter = this.leaf(Kind.FunctionPointerParameter, ++this.at);
      while (PASSING_MODES.has(tokens.text(this.at)))
        parameter.modifiers |= PASSING_MODES.get(tokens.text(this.at++)) ?? 0;
      const type = this.type(this.at);
      if (type === undefined) return undefined;
      list.add(parameter.add(type, Role.Type), Role.Parameters);
    } while (tokens.text(this.at) === ',');
    return this.close(list, '>') && pointer.add(list, Role.ParameterList);
  }

  /** Reads the `(a, (b, _))` that follows `var`. */
  designations(open: number): SyntaxNode | undefined {
    const { tokens } = this;
    const list = this.leaf(Kind.ParenthesizedVariableDesignation, open);
    this.at = open;
    do {
      let item: SyntaxNode | undefined;
      if (tokens.is(++this.at, Is.Name)) item = designation(this.identifier(this.at++));
      else if (tokens.text(this.at) === '(' && this.depth <= MAX_NESTING) {
        this.depth++;
        item = this.designations(this.at);
        this.depth--;
      }
      if (item === undefined) return undefined;
      list.add(item, Role.Variables);
    } while (tokens.text(this.at) === ',');
    return this.close(list, ')');
  }

  /** Reads the one name, generic or not, that follows a dot. */
  member(token: number): SyntaxNode {
    this.at = token;
    return this.simpleName();
  }

  identifier(token: number): SyntaxNode {
    return this.leaf(Kind.IdentifierName, token).named(this.tokens.name(token));
  }

  private keyword(): SyntaxNode {
    const token = this.at++;
    const text = this.tokens.text(token);
    if (text === 'this') return this.leaf(Kind.ThisExpression, token);
    return text === 'base' ? this.leaf(Kind.BaseExpression, token) : this.leaf(Kind.PredefinedType, token).named(text);
  }

  private simpleName(): SyntaxNode {
    const name = this.identifier(this.at++);
    const open = this.at;
    if (this.tokens.text(open) !== '<' || this.comparisons.has(this.tokens.start(open))) return name;
    const list = this.typeArguments();
    if (list === undefined || (this.depth === 0 && this.continuesComparison(open))) {
      this.at = open;
      return name;
    }
    name.kind = Kind.GenericName;
    return name.add(list, Role.TypeArgumentList);
  }

  /** Whether what follows a `>` can only be its right operand, as in `F(a < b, c > 1)` and `a < b >> c`. */
  private continuesComparison(open: number): boolean {
    const { tokens, at } = this;
    const text = tokens.text(at);
    if (text === '>' || text === '>=') return tokens.touchesNext(at - 1);
    if (text === 'this') return tokens.text(at + 1) !== '[';
    if (text === '(' || text === '[' || text === '*' || text === '^' || text === '&') return false;
    return tokens.is(at, Is.Name) ? this.isInArguments(open) && !this.isDeclared(at) : tokens.is(at, Is.OperandStart);
  }

  private isInArguments(open: number): boolean {
    let before = open - 2;
    while (this.tokens.text(before) === '.') before -= 2;
    return BEFORE_ARGUMENT.has(this.tokens.text(before));
  }

  /** Whether the name can be a variable or parameter that is declared here, or a keyword after a type. */
  private isDeclared(name: number): boolean {
    const { tokens } = this;
    return tokens.is(name, Is.Contextual) || tokens.is(name + 1, Is.Name) || AFTER_VARIABLE.has(tokens.text(name + 1));
  }

  private typeArguments(): SyntaxNode | undefined {
    const { tokens } = this;
    const list = this.leaf(Kind.TypeArgumentList, this.at);
    do {
      const next = tokens.text(++this.at);
      const type = next === ',' || next === '>' ? this.omitted(Kind.OmittedTypeArgument) : this.type(this.at);
      if (type === undefined) return undefined;
      list.add(type, Role.Arguments);
    } while (tokens.text(this.at) === ',');
    return this.close(list, '>');
  }

  private tupleType(open: number): SyntaxNode | undefined {
    const tuple = this.leaf(Kind.TupleType, open);
    this.at = open;
    do {
      const type = this.type(this.at + 1);
      if (type === undefined) return undefined;
      const element = wrap(Kind.TupleElement, type, Role.Type);
      if (this.tokens.is(this.at, Is.Name)) {
        element.end = this.tokens.end(this.at);
        element.declares(this.identifier(this.at++));
      }
      tuple.add(element, Role.Elements);
    } while (this.tokens.text(this.at) === ',');
    return tuple.first === tuple.last ? undefined : this.close(tuple, ')');
  }

  private rank(): SyntaxNode | undefined {
    const { tokens, at: open } = this;
    let close = open + 1;
    while (tokens.text(close) === ',') close++;
    if (tokens.text(close) !== ']') return undefined;
    const rank = this.leaf(Kind.ArrayRankSpecifier, open);
    while (this.at < close) {
      this.at++;
      rank.add(this.omitted(Kind.OmittedArraySizeExpression), Role.Sizes);
    }
    return this.close(rank, ']');
  }

  private callingConvention(): SyntaxNode {
    const { tokens } = this;
    const convention = this.leaf(Kind.FunctionPointerCallingConvention, this.at++);
    if (tokens.text(this.at) !== '[') return convention;
    const close = tokens.partner(this.at);
    const list = new SyntaxNode(
      Kind.FunctionPointerUnmanagedCallingConventionList,
      tokens.start(this.at),
      tokens.end(close),
    );
    for (let token = this.at + 1; token < close; token += 2) {
      const name = this.leaf(Kind.FunctionPointerUnmanagedCallingConvention, token).named(tokens.name(token));
      list.add(name, Role.CallingConventions);
    }
    this.at = close + 1;
    return convention.add(list, Role.UnmanagedCallingConventionList);
  }

  private close(list: SyntaxNode, closer: string): SyntaxNode | undefined {
    if (this.tokens.text(this.at) !== closer) return undefined;
    list.end = this.tokens.end(this.at++);
    return list;
  }

  private omitted(kind: Kind): SyntaxNode {
    return new SyntaxNode(kind, this.tokens.start(this.at), this.tokens.start(this.at));
  }

  private leaf(kind: Kind, token: number): SyntaxNode {
    return new SyntaxNode(kind, this.tokens.start(token), this.tokens.end(token));
  }
}
