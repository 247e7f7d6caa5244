import { columnOf, deleteLines, insertLines, lineEnd, splice, startsLine } from './lines.js';
import { type Collection, itemEnd, itemStart, rangeOf, type Slot, slotAt } from './tree.js';

/** The offset of the comma after an item, if there is one. */
function commaAfter(text: string, slot: Slot): number | undefined {
  const end = itemEnd(text, slot);
  const gap = /^(?:\s|#[^\n]*\n)*,/.exec(text.slice(end))?.[0];
  return gap === undefined ? undefined : end + gap.length - 1;
}

/** Whether an item shares its lines with nothing but its comma and a comment. */
function hasOwnLines(text: string, slot: Slot): boolean {
  const end = itemEnd(text, slot);
  const last = lineEnd(text, end);
  const isCommaNear = (commaAfter(text, slot) ?? end) < last || commaAfter(text, slot) === undefined;
  return startsLine(text, itemStart(slot)) && isCommaNear && /^\s*,?\s*(#.*)?$/.test(text.slice(end, last));
}

export function isPadded(text: string, collection: Collection): boolean {
  return text[rangeOf(collection).start + 1] === ' ';
}

/** An empty collection is filled without padding, which tells it from one that an edit created. */
export function appendToFlow(text: string, collection: Collection, item: string): string {
  if (collection.items.length === 0) {
    const inside = rangeOf(collection).start + 1;
    return splice(text, inside, inside, item);
  }
  const last = slotAt(collection, collection.items.length - 1);
  const end = itemEnd(text, last);
  if (!hasOwnLines(text, last)) return splice(text, end, end, `, ${item}`);
  const line = ' '.repeat(columnOf(text, itemStart(last))) + item;
  if (commaAfter(text, last) !== undefined) return insertLines(text, lineEnd(text, end), [`${line},`]);
  return splice(insertLines(text, lineEnd(text, end), [line]), end, end, ',');
}

export function deleteFromFlow(text: string, slot: Slot): string {
  const { parent, index } = slot;
  const start = itemStart(slot);
  const end = itemEnd(text, slot);
  const comma = commaAfter(text, slot);
  const previous = index > 0 ? slotAt(parent, index - 1) : undefined;
  const commaBefore = previous && commaAfter(text, previous);
  const withoutCommaBefore = (rest: string): string =>
    comma === undefined && commaBefore !== undefined ? splice(rest, commaBefore, commaBefore + 1) : rest;

  if (hasOwnLines(text, slot)) return withoutCommaBefore(deleteLines(text, start, end));
  if (previous && /^[ \t]*,[ \t]*$/.test(text.slice(itemEnd(text, previous), start))) {
    return splice(text, itemEnd(text, previous), end);
  }
  const brackets = rangeOf(parent);
  const around = text.slice(brackets.start + 1, start) + text.slice(end, brackets.end - 1);
  if (isPadded(text, parent) && /^[ ,]*$/.test(around)) return splice(text, brackets.start + 1, brackets.end - 1);
  if (comma === undefined) return withoutCommaBefore(splice(text, start, end));
  const spaces = /^ +(?=[^\s#])/.exec(text.slice(comma + 1))?.[0].length ?? 0;
  return splice(splice(text, comma, comma + 1 + spaces), start, end);
}
