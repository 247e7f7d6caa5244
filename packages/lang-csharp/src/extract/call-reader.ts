import { Kind, Role } from '@codecharter/model';
import type { NameReader } from './name-reader.js';
import { SyntaxNode, wrap } from './syntax-node.js';
import { CHARACTER, Is, STRING, type Tokens, UTF8_STRING } from './tokens.js';

const MAX_NESTING = 20;

const LITERAL_KINDS: ReadonlyMap<string, Kind> = new Map([
  [STRING, Kind.StringLiteralExpression],
  [UTF8_STRING, Kind.Utf8StringLiteralExpression],
  [CHARACTER, Kind.CharacterLiteralExpression],
  ['true', Kind.TrueLiteralExpression],
  ['false', Kind.FalseLiteralExpression],
  ['null', Kind.NullLiteralExpression],
]);

export function literalAt(tokens: Tokens, token: number): SyntaxNode {
  const text = tokens.text(token);
  const kind = LITERAL_KINDS.get(text);
  const literal = new SyntaxNode(kind ?? Kind.NumericLiteralExpression, tokens.start(token), tokens.end(token));
  return kind === undefined ? literal.named(text) : literal;
}

/**
 * Reads plain calls, such as `a.B(c, name: 1).D(E())`, whose arguments are only names, literals and plain calls. They
 * are much of all code and nearly all generated code, and cost far less here than in the grammar.
 */
export class CallReader {
  /** The token after what was read. */
  at = 0;

  constructor(
    private readonly tokens: Tokens,
    private readonly names: NameReader,
  ) {}

  /** As many plain calls as follow one another from the `(` after `callee`; undefined if the first is not plain. */
  calls(callee: SyntaxNode, open: number, depth = 0): SyntaxNode | undefined {
    const { tokens, names } = this;
    let call: SyntaxNode | undefined;
    let end = open;
    for (let target = callee, at = open; tokens.text(at) === '('; ) {
      const list = this.argumentList(at, depth);
      if (list === undefined) break;
      call = wrap(Kind.InvocationExpression, target, Role.Expression).add(list, Role.ArgumentList);
      end = this.at;
      if (tokens.text(end) !== '.' || !tokens.is(end + 1, Is.Name)) break;
      target = wrap(Kind.SimpleMemberAccessExpression, call, Role.Expression).add(names.member(end + 1), Role.Name);
      at = names.at;
    }
    this.at = end;
    return call;
  }

  private argumentList(open: number, depth: number): SyntaxNode | undefined {
    const { tokens } = this;
    const close = tokens.partner(open);
    if (close <= open || depth > MAX_NESTING) return undefined;
    const list = new SyntaxNode(Kind.ArgumentList, tokens.start(open), tokens.end(close));
    for (this.at = close === open + 1 ? close : open; this.at < close; ) {
      const argument = this.argument(this.at + 1, depth);
      if (argument === undefined || (this.at !== close && tokens.text(this.at) !== ',')) return undefined;
      list.add(argument, Role.Arguments);
    }
    this.at = close + 1;
    return list;
  }

  private argument(first: number, depth: number): SyntaxNode | undefined {
    const { tokens } = this;
    const isNamed = tokens.text(first + 1) === ':' && tokens.is(first, Is.Name);
    const value = this.operand(isNamed ? first + 2 : first, depth);
    if (value === undefined) return undefined;
    const argument = new SyntaxNode(Kind.Argument, tokens.start(first), value.end);
    if (isNamed) {
      const label = new SyntaxNode(Kind.NameColon, tokens.start(first), tokens.end(first + 1));
      argument.add(label.add(this.names.identifier(first), Role.Name), Role.NameColon);
    }
    return argument.add(value, Role.Expression);
  }

  private operand(first: number, depth: number): SyntaxNode | undefined {
    const { tokens, names } = this;
    this.at = first + 1;
    if (tokens.is(first, Is.Literal)) return literalAt(tokens, first);
    const isName = tokens.is(first, Is.Contextual)
      ? tokens.text(first) === 'nameof'
      : tokens.is(first, Is.Name) || (tokens.is(first, Is.PredefinedType) && tokens.text(first + 1) === '.');
    if (!isName || tokens.text(first) === '__arglist') return undefined;
    const name = names.name(first);
    this.at = names.at;
    return tokens.text(this.at) === '(' ? this.calls(name, this.at, depth + 1) : name;
  }
}
