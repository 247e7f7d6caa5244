const hasOnlyCr = (text: string): boolean => !text.includes('\n') && text.includes('\r');

/** Few parsers take a lone CR for a line end. Swapping it keeps every offset. */
export function withoutLoneCr(text: string): string {
  return hasOnlyCr(text) ? text.replaceAll('\r', '\n') : text;
}

/** Gives `text` the line ends of `original`, unless those are mixed. */
export function withLineEndsOf(original: string, text: string): string {
  if (hasOnlyCr(original)) return text.replace(/\r?\n/g, '\r');
  return original.includes('\r\n') && !/(?<!\r)\n/.test(original) ? text.replace(/\r?\n/g, '\r\n') : text;
}
