/**
 * Spells out the characters that command a terminal or reorder the text around them. Tabs and line breaks stay.
 * The spelling is JSON's, so JSON keeps its meaning.
 */
export function printable(text: string): string {
  return text.replace(/\r\n|[^\P{Cc}\n\t]|[\p{Bidi_Control}\u2028\u2029]/gu, (found) =>
    found === '\r\n' ? '\n' : `\\u${found.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
