export function splice(text: string, start: number, end: number, inserted = ''): string {
  return text.slice(0, start) + inserted + text.slice(end);
}

export function lineBreakOf(text: string): string {
  return /\r?\n/.exec(text)?.[0] ?? '\n';
}

function lineStart(text: string, offset: number): number {
  return offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;
}

/** The offset of the line break that ends a line, or the end of the text. */
export function lineEnd(text: string, offset: number): number {
  const length = text.slice(offset).search(/\r?\n/);
  return length < 0 ? text.length : offset + length;
}

export function columnOf(text: string, offset: number): number {
  return offset - lineStart(text, offset);
}

export function startsLine(text: string, offset: number): boolean {
  return text.slice(lineStart(text, offset), offset).trim() === '';
}

/** The end of a line, or of the last of the comment lines below it that are indented further than a column. */
export function endOfComments(text: string, offset: number, column: number): number {
  const end = lineEnd(text, offset);
  const comments = new RegExp(`^(?:\\r?\\n {${column + 1},}#[^\\r\\n]*)*`).exec(text.slice(end));
  return end + (comments?.[0].length ?? 0);
}

/** Whether the line above is a comment that is not indented further than the offset. */
export function hasCommentAbove(text: string, offset: number): boolean {
  const start = lineStart(text, offset);
  const indent = /^ *(?=#)/.exec(text.slice(lineStart(text, Math.max(0, start - 1)), start))?.[0];
  return indent !== undefined && indent.length <= offset - start;
}

/** Each line brings the break before it, so a file without a final line break stays without. */
export function insertLines(text: string, endOfLine: number, lines: readonly string[]): string {
  const lineBreak = lineBreakOf(text);
  if (text === '') return lines.join(lineBreak) + lineBreak;
  return splice(text, endOfLine, endOfLine, lines.map((line) => lineBreak + line).join(''));
}

/** The inverse of `insertLines`, for the lines that a range touches. */
export function deleteLines(text: string, start: number, end: number): string {
  const first = lineStart(text, start);
  const last = lineEnd(text, end);
  if (first === 0) return text.slice(last).replace(/^\r?\n/, '');
  return splice(text, first - (text[first - 2] === '\r' ? 2 : 1), last);
}
