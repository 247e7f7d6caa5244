/** An expression that is malformed, or beyond what is evaluated here. */
export class Unevaluable extends Error {}

export const MAX_NESTING = 64;

/** Values are kept escaped until they are used, so that a `;` or `*` in a folder's name stays text. */
export function escapeValue(text: string): string {
  return text.replace(/[%*?@$();']/g, (character) => `%${character.charCodeAt(0).toString(16)}`);
}

export function unescapeValue(text: string): string {
  if (!text.includes('%')) return text;
  return text.replace(/%([0-9a-f]{2})/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
}

export function splitList(list: string, separator: string | RegExp = ';'): string[] {
  return list
    .split(separator)
    .map((part) => part.trim())
    .filter(Boolean);
}

export function isTrue(value: string): boolean {
  return value.toLowerCase() === 'true';
}

function isQuote(character: string | undefined): boolean {
  return character === "'" || character === '"' || character === '`';
}

/** The index of the bracket or quote that closes the one at `open`, or -1. Quotes may nest inside `$(...)`. */
export function closingIndex(text: string, open: number): number {
  const expected = [text[open] === '(' ? ')' : text[open]];
  for (let index = open + 1; index < text.length; index++) {
    const character = text[index];
    const closer = expected.at(-1);
    if (character === closer) {
      expected.pop();
      if (expected.length === 0) return index;
    } else if (character === '(') {
      if (closer === ')' || text[index - 1] === '$' || text[index - 1] === '@') expected.push(')');
    } else if (closer === ')' && isQuote(character)) {
      expected.push(character);
    }
  }
  return -1;
}

/** Splits at each `separator` that is outside brackets and quotes. */
export function splitOutside(text: string, separator: string): string[] {
  const parts: string[] = [];
  let start = 0;
  for (let index = 0; index < text.length; index++) {
    if (text[index] === '(' || isQuote(text[index])) {
      index = Math.max(index, closingIndex(text, index));
    } else if (text.startsWith(separator, index)) {
      parts.push(text.slice(start, index).trim());
      start = index + separator.length;
    }
  }
  return [...parts, text.slice(start).trim()];
}

export function unquote(text: string): string {
  return text.length > 1 && isQuote(text[0]) && text.at(-1) === text[0] ? text.slice(1, -1) : text;
}

/** Replaces each `$(...)` or `@(...)`. One that is never closed is plain text. */
export function replaceReferences(text: string, opening: '$(' | '@(', replace: (body: string) => string): string {
  let result = '';
  let done = 0;
  for (let start = text.indexOf(opening); start >= 0; start = text.indexOf(opening, done)) {
    const end = closingIndex(text, start + 1);
    if (end < 0) break;
    result += text.slice(done, start) + replace(text.slice(start + 2, end).trim());
    done = end + 1;
  }
  return result + text.slice(done);
}
