import { printable as printableText } from '@codecharter/files';

/** One line that is safe to print: control characters are spelled out. */
export function printable(text: string): string {
  return printableText(text.replaceAll('\t', ' ').replaceAll('\n', '\\u000a'));
}

export function printableLines(text: string): string[] {
  return text.trimEnd().split(/\r?\n/).map(printable);
}

/** JSON that is safe to print too: `JSON.stringify` leaves the control characters above U+001F as they are. */
export function toJson(value: unknown): string {
  return `${printableText(JSON.stringify(value, undefined, 2))}\n`;
}
