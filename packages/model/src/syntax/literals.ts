import type { Facts, NodeId } from '../facts.js';
import { Kind } from '../syntax-kinds.js';

const ESCAPES: Readonly<Record<string, string>> = {
  n: '\n',
  r: '\r',
  t: '\t',
  0: '\0',
  a: '\x07',
  b: '\b',
  e: '\x1b',
  f: '\f',
  v: '\v',
};

/** The value of a string or character literal. */
export function stringValueOf(facts: Facts, node: NodeId): string | undefined {
  const kind = facts.kind(node);
  if (kind !== Kind.StringLiteralExpression && kind !== Kind.CharacterLiteralExpression) return undefined;
  const text = facts.textOf(node).replace(/\r\n?/g, '\n');
  if (text.startsWith('@')) return text.slice(2, -1).replaceAll('""', '"');
  const fence = /^"{3,}/.exec(text)?.[0].length;
  if (fence) return rawValue(text.slice(fence, -fence));
  return text
    .slice(1, -1)
    .replace(/\\(?:u([\da-fA-F]{4})|x([\da-fA-F]{1,4})|(.))/g, (_, unit?: string, hex?: string, letter = '') => {
      const digits = unit ?? hex;
      return digits ? String.fromCharCode(Number.parseInt(digits, 16)) : (ESCAPES[letter] ?? letter);
    });
}

function rawValue(content: string): string {
  const lines = content.split('\n');
  const indent = lines.at(-1)?.length ?? 0;
  return lines.length === 1
    ? content
    : lines
        .slice(1, -1)
        .map((line) => line.slice(indent))
        .join('\n');
}

/** The value of a numeric literal, with a minus sign if it has one. */
export function numberValueOf(facts: Facts, node: NodeId): number | undefined {
  const isNegated = facts.kind(node) === Kind.UnaryMinusExpression;
  const literal = isNegated ? node + 1 : node;
  if (facts.kind(literal) !== Kind.NumericLiteralExpression) return undefined;
  const text = facts.textOf(literal).replaceAll('_', '');
  const value = Number(text.replace(/^0x/i.test(text) ? /[ul]+$/i : /[ulfdm]+$/i, ''));
  return isNegated ? -value : value;
}
