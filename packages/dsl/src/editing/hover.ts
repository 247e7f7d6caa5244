import type { Schema } from '../schema.js';
import { type Completion, DIRECTIVES, namesAt } from './names.js';
import { cursorAt } from './place.js';

/** What the name between two offsets means. */
export interface Hover extends Completion {
  readonly start: number;
  readonly end: number;
}

/** The directive, root, variable or member at an offset of a rule's text. What follows it need not be finished. */
export function hoverAt(text: string, offset: number, schema: Schema): Hover | undefined {
  const cursor = cursorAt(text, offset, schema);
  if (cursor.kind === 'nothing' || cursor.kind === 'setting' || !cursor.word) return undefined;
  const { text: name, start, end } = cursor.word;
  const meaning =
    cursor.kind === 'directive'
      ? DIRECTIVES.find(({ label }) => label === name.toLowerCase())
      : namesAt(cursor.place).find(({ label }) => label === name);
  return meaning && { ...meaning, start, end };
}
