// A file that installing created goes again with our last entry. A user's file that held nothing must stay, and would
// look just the same. So it gets a blank line at its end for as long as our entry is in it.

const HOLDS_NOTHING = /^\s*(?:\{(?:\s*"\w+"\s*:\s*(?:\{\s*\}|\d+)(?:\s*,)?)*\s*\}\s*)?$/;
const ENDS_IN_BLANK_LINE = /\n\r?\n$/;

/** What to write after adding an entry. `before` is undefined if there was no file. */
export function afterAdding(before: string | undefined, after: string): string {
  return before !== undefined && HOLDS_NOTHING.test(before) ? `${after.trimEnd()}\n\n` : after;
}

/** What to write after removing the last entry: `empty`, or undefined to remove the file. */
export function afterEmptying(before: string, empty: string): string | undefined {
  return ENDS_IN_BLANK_LINE.test(before) ? empty : undefined;
}
