import { eastAsianWidth } from 'get-east-asian-width';
import { printable } from './text.js';

const TAB = '    ';
const MAX_LENGTH = 100;
/** How much of a cut line is kept before the marked part. */
const LEAD_IN = 30;

export interface CodeFrame {
  readonly code: string;
  /** Spaces and carets that line up with `code`; empty without a column. */
  readonly underline: string;
}

/** `column` counts UTF-16 code units from 1. Indentation is dropped, and a long line is cut around the marked part. */
export function codeFrame(sourceLine: string, column: number | undefined, length = 1): CodeFrame {
  const line = sourceLine.trimEnd();
  const indentation = line.length - line.trimStart().length;
  const markStart = Math.min(Math.max((column ?? 1) - 1, indentation), line.length);
  const fits = line.length - indentation <= MAX_LENGTH;
  const start = fits ? indentation : characterStart(line, Math.max(indentation, markStart - LEAD_IN));
  const end = characterStart(line, Math.min(line.length, start + MAX_LENGTH));
  const markEnd = Math.min(markStart + Math.max(length, 1), end);

  const before = (start > indentation ? '...' : '') + display(line.slice(start, markStart));
  const marked = display(line.slice(markStart, markEnd));
  const after = display(line.slice(markEnd, end)) + (end < line.length ? '...' : '');
  return {
    code: before + marked + after,
    underline: column === undefined ? '' : ' '.repeat(width(before)) + '^'.repeat(Math.max(width(marked), 1)),
  };
}

function display(text: string): string {
  return printable(text.replaceAll('\t', TAB));
}

/** Steps back from the second half of a surrogate pair. */
function characterStart(text: string, index: number): number {
  return (text.codePointAt(index - 1) ?? 0) > 0xffff ? index - 1 : index;
}

function width(text: string): number {
  let cells = 0;
  for (const character of text.replace(/[\p{Mn}\p{Me}\p{Cf}]/gu, '')) {
    cells += eastAsianWidth(character.codePointAt(0) ?? 0);
  }
  return cells;
}
