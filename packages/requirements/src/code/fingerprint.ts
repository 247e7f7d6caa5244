import { compareOrdinal, hashOf } from '@codecharter/files';
import { type Facts, Kind, type NodeId, Role } from '@codecharter/model';
import { getOrAdd } from '../lists.js';
import { markKindOf } from './mark-syntax.js';

/** A declaration, or a part of one. */
export interface Span {
  readonly facts: Facts;
  readonly node: NodeId;
}

/** Facts outlive a snapshot, so after an edit only the edited file is hashed again. */
const hashes = new WeakMap<Facts, Map<string, string>>();
const withoutComments = new WeakMap<Facts, string>();

/** Stands for code whatever its layout, comments and position. With `hiddenName`, also whatever it is called. */
export function fingerprintOf(spans: readonly Span[], hiddenName = ''): string {
  const parts = spans.map(({ facts, node }) => {
    const known = hashes.get(facts) ?? new Map<string, string>();
    hashes.set(facts, known);
    return getOrAdd(known, `${node} ${hiddenName}`, () => hashOf(canonicalText(facts, node, hiddenName)));
  });
  return hashOf(...parts.sort(compareOrdinal)).slice(0, 16);
}

function codeOf(facts: Facts): string {
  let code = withoutComments.get(facts);
  if (code === undefined) {
    const { text } = facts;
    code = '';
    for (const { start, end } of facts.comments) {
      if (start >= code.length) code += text.slice(code.length, start).padEnd(end - code.length);
    }
    code += text.slice(code.length);
    withoutComments.set(facts, code);
  }
  return code;
}

/** Directives that change nothing in what is compiled. */
const LAYOUT_DIRECTIVE = /^[ \t]*#[ \t]*(?:region|endregion|pragma)\b.*/gm;
/** The tree already says what brackets and terminators do, and formatters add and remove them. */
const TOKEN = /(["'])(?:\\.|(?!\1)[^\\\r\n])*\1|[\p{L}\p{N}_$@]+|[^\s;(){}]/gu;

/** A plain string in double quotes, with no quote escaped. Other text stays as it is. */
const withPlainQuotes = (text: string): string =>
  /^'.*'$|^"(?!"").*"$/s.test(text)
    ? `"${text.slice(1, -1).replace(/\\(.)/gs, (pair, next) => (/['"]/.test(next) ? next : pair))}"`
    : text;

/** Built from the last node back, so that deep code cannot overflow the stack. */
function canonicalText(facts: Facts, root: NodeId, hiddenName: string): string {
  const code = codeOf(facts);
  const texts = new Map<NodeId, string>();
  const tokensBetween = (start: number, end: number): string[] =>
    start >= end
      ? []
      : (code.slice(start, end).replace(LAYOUT_DIRECTIVE, '').match(TOKEN) ?? []).map((token) =>
          token === hiddenName ? '\0' : withPlainQuotes(token),
        );

  for (let node = facts.subtreeEnd(root) - 1; node >= root; node--) {
    const kind = facts.kind(node);
    const children = facts.children(node);
    const literal = literalText(facts, node);
    if (literal !== undefined) texts.set(node, `${kind}${JSON.stringify(literal)}`);
    else if (kind === Kind.ParenthesizedExpression && children.length === 1) texts.set(node, texts.get(node + 1) ?? '');
    else if (markKindOf(facts, node)) texts.set(node, '');
    else {
      const own: string[] = [];
      const ordered: string[] = [];
      const unordered: string[] = [];
      let at = facts.start(node);
      for (const child of children) {
        own.push(...tokensBetween(at, facts.start(child)));
        at = Math.max(at, facts.end(child));
        const text = texts.get(child);
        if (text) (canMove(facts, child) ? unordered : ordered).push(`${facts.role(child)}=${text}`);
        // A hole in a list is a comma with no element before it.
        if (text && hasHoles(kind)) own.push('_');
      }
      own.push(...tokensBetween(at, facts.end(node)));
      const isOnlyMarks = kind === Kind.AttributeList && children.length > 0 && ordered.length === 0;
      const inside = [...ordered, ...unordered.sort(compareOrdinal)].reduce((all, text) => `${all} ${text}`, '');
      texts.set(node, isOnlyMarks ? '' : `${sameKind(kind)}<${ownText(facts, node, own)}>(${inside})`);
    }
    for (const child of children) texts.delete(child);
  }
  return texts.get(root) ?? '';
}

const hasHoles = (kind: Kind): boolean => kind === Kind.ArrayBindingPattern || kind === Kind.CollectionExpression;
const sameKind = (kind: Kind): Kind =>
  kind === Kind.FileScopedNamespaceDeclaration ? Kind.NamespaceDeclaration : kind;

function ownText(facts: Facts, node: NodeId, tokens: readonly string[]): string {
  const kind = facts.kind(node);
  if (hasHoles(kind)) return tokens.join('').replace(/_,\]/, '_]');
  const isBar = (token: string): boolean => kind === Kind.UnionType && token === '|';
  const kept = tokens.filter((token) => token !== ',' && !isBar(token));
  const modifiers = facts.modifiers(node);
  return modifiers === 0 ? kept.join(' ') : `${modifiers} ${kept.sort(compareOrdinal).join(' ')}`;
}

/** Whether the order among its siblings means nothing. That of fields, enum members and statements does. */
function canMove(facts: Facts, node: NodeId): boolean {
  const role = facts.role(node);
  if (role === Role.Usings) return true;
  if (role !== Role.Members) return false;
  const kind = facts.kind(node);
  const isOrdered =
    kind === Kind.FieldDeclaration || kind === Kind.EnumMemberDeclaration || kind === Kind.GlobalStatement;
  return !isOrdered && kind >= Kind.NamespaceDeclaration && kind <= Kind.IndexerDeclaration;
}

/** The text of a node in which white space counts. */
function literalText(facts: Facts, node: NodeId): string | undefined {
  const text = (): string => facts.textOf(node).replace(/\r\n?/g, '\n');
  switch (facts.kind(node)) {
    case Kind.StringLiteralExpression:
    case Kind.Utf8StringLiteralExpression:
    case Kind.CharacterLiteralExpression:
      return withPlainQuotes(withoutRawIndent(text(), text()));
    case Kind.InterpolatedStringText:
      return withoutRawIndent(
        facts.columnAt(facts.start(node)) === 1 ? `\n${text()}` : text(),
        facts.textOf(facts.parent(node)),
      );
    case Kind.RegularExpressionLiteral:
    case Kind.InterpolationFormatClause:
      return text();
    case Kind.JsxText:
      return text()
        .replace(/^\s*\n\s*|\s*\n\s*$/g, '')
        .replace(/\s+/g, ' ');
    default:
      return undefined;
  }
}

/** A raw string's value does not include the indentation of its closing quotes. */
function withoutRawIndent(text: string, whole: string): string {
  const indent = /^\$*"""/.test(whole) ? /[\r\n]([ \t]*)"{3,}(?:u8)?$/.exec(whole)?.[1] : undefined;
  return indent ? text.replaceAll(`\n${indent}`, '\n') : text;
}
