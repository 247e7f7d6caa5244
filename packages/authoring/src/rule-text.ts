/** A directive that takes one line, as they do in the catalogue. */
const DIRECTIVE_LINE = /^\s*@/;

const linesOf = (text: string): string[] => text.split(/\r\n?|\n/);

/** A rule's text without its directives. */
export function queryOf(text: string): string {
  return linesOf(text)
    .filter((line) => !DIRECTIVE_LINE.test(line))
    .join('\n')
    .trim();
}

/** The words of `@message`, without its `{expression}` parts. */
export function messageWordsOf(text: string): string {
  return (/^\s*@message\b(.*)/im.exec(text)?.[1] ?? '').replace(/\{[^{}]*\}/g, ' ');
}

/** A rule's text without the directives that have these keys. */
export function withoutDirectives(text: string, keys: readonly string[]): string {
  const directive = new RegExp(`^\\s*@(${keys.join('|')})\\b`, 'i');
  return linesOf(text)
    .filter((line) => !directive.test(line))
    .join('\n');
}

/** One line of text as a string of the rule language. */
export function quoted(text: string): string {
  return `"${text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .replace(/["\\]/g, '\\$&')}"`;
}
