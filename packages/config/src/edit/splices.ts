// Edits of YAML text that touch only the item concerned.
//
// Removing a section's last item must restore what was there before it was added: no section, or an empty one.
// The text alone has to tell which. So a section goes with its last item only if it looks as `append` creates it,
// and `append` never leaves an existing section looking like that.

import { isAlias, isCollection, isMap, isNode, isScalar, isSeq } from 'yaml';
import { ConfigChangeRejected } from '../errors.js';
import { plainOrQuoted, quoted } from '../quote.js';
import type { YamlFile } from '../syntax.js';
import { appendToFlow, deleteFromFlow, isPadded } from './flow.js';
import {
  columnOf,
  deleteLines,
  endOfComments,
  hasCommentAbove,
  insertLines,
  lineEnd,
  splice,
  startsLine,
} from './lines.js';
import { blockLines, childColumn, flowItem, flowValue, type Item, indentationOf } from './render.js';
import { follow, isNull, itemEnd, itemStart, keyEnd, type Path, rangeOf, type Slot, slotAt } from './tree.js';

const WAS_EMPTY = ' # was empty';
const WAS_NULL = /^([ \t]*:[ \t]+)# was (?=(?:~|null|Null|NULL)(?:\s|$))/;

function refuse(yaml: YamlFile, node: unknown, message: string): never {
  const place = yaml.placeOf(rangeOf(node).start);
  throw new ConfigChangeRejected({ ...place, code: 'config-not-editable', message, remedy: 'Edit the file by hand.' });
}

function followUnshared(yaml: YamlFile, path: Path): Slot[] {
  const slots = follow(yaml, path);
  const shared = slots.find(({ value }) => isAlias(value) || (isNode(value) && value.anchor));
  if (shared) refuse(yaml, shared.value, 'This part is shared through a YAML anchor, so a change would spread.');
  return slots;
}

/** Whether an item is last and has no comment above it or up to an offset, like one that was just appended. */
function looksAppended(yaml: YamlFile, slot: Slot, upTo: number): boolean {
  const start = itemStart(slot);
  const isFirstInFile = slot.parent === yaml.document.contents && slot.index === 0;
  return (
    slot.index === slot.parent.items.length - 1 &&
    (isFirstInFile || !hasCommentAbove(yaml.text, start)) &&
    !/\s#/.test(yaml.text.slice(start, upTo))
  );
}

function fillEmptyKey(yaml: YamlFile, slot: Slot, item: Item): string {
  const { text } = yaml;
  const end = itemEnd(text, slot);
  if (slot.parent.flow) return splice(text, keyEnd(slot), end, `: ${flowValue([item])}`);
  const indentation = indentationOf(yaml);
  const column = columnOf(text, itemStart(slot));
  const at = endOfComments(text, end, column);
  const filled = insertLines(text, at, blockLines(item, childColumn(column, item, indentation), indentation));
  const written = rangeOf(slot.value);
  if (written.end > written.start) return splice(filled, written.start, written.start, '# was ');
  return looksAppended(yaml, slot, at) ? splice(filled, end, end, WAS_EMPTY) : filled;
}

/** Takes back the note that `append` left on an empty section. */
function dropNote(text: string, start: number): string {
  const end = lineEnd(text, start);
  const rest = text.slice(start, end).replace(WAS_NULL, '$1');
  return splice(text, start, end, rest.replace(new RegExp(`^([ \\t]*:|)${WAS_EMPTY}(?=\\s*$)`), '$1'));
}

/** Adds an item to the end of the collection at a path, and creates the keys on the way that are missing. */
export function append(yaml: YamlFile, path: Path, added: Item): string {
  const { text } = yaml;
  const slots = followUnshared(yaml, path);
  const item = path.slice(slots.length).reduceRight<Item>((inner, key) => ({ key: `${key}`, value: [inner] }), added);
  const holder = slots.at(-1);
  const node = holder ? holder.value : yaml.document.contents;
  if (isNull(node)) {
    if (holder) return fillEmptyKey(yaml, holder, item);
    return insertLines(text, text.replace(/\r?\n$/, '').length, blockLines(item, 0, indentationOf(yaml)));
  }
  if (!isCollection(node) || isSeq(node) !== (item.key === undefined)) {
    return refuse(yaml, node, `A ${item.key === undefined ? 'list' : 'map'} is expected here.`);
  }
  const isEmptyScope = holder !== undefined && isSeq(holder.parent) && node.items.length === 1;
  if (node.flow) return appendToFlow(text, node, flowItem(item));
  const last = slotAt(node, node.items.length - 1);
  const column = columnOf(text, itemStart(last));
  const at = endOfComments(text, itemEnd(text, last), column);
  const filled = insertLines(text, at, blockLines(item, column, indentationOf(yaml)));
  const end = itemEnd(text, last);
  return isEmptyScope && looksAppended(yaml, holder, at) ? splice(filled, end, end, WAS_EMPTY) : filled;
}

function inStyleOf(node: unknown, value: string): string {
  const style = isScalar(node) ? node.type : undefined;
  if (style === 'QUOTE_SINGLE' && !/\p{Cc}/u.test(value)) return `'${value.replaceAll("'", "''")}'`;
  if (style !== 'PLAIN') return quoted(value);
  return /^(-?\d+(\.\d+)?|true|false)$/.test(value) ? value : plainOrQuoted(value);
}

/** Replaces the value at a path, in the same kind of quotes. */
export function replace(yaml: YamlFile, path: Path, value: string | readonly string[]): string {
  const { text } = yaml;
  const slot = followUnshared(yaml, path)[path.length - 1];
  if (!slot) return text;
  const written = typeof value === 'string' ? inStyleOf(slot.value, value) : `[${value.map(quoted).join(', ')}]`;
  const end = itemEnd(text, slot);
  const isBlock = isCollection(slot.value) && !slot.value.flow;
  if (isMap(slot.parent) && (isBlock || isNull(slot.value))) return splice(text, keyEnd(slot), end, `: ${written}`);
  return splice(text, rangeOf(slot.value).start, end, written);
}

/** The only list items that are edited inside are scopes, and a scope with nothing but its `match` is empty. */
function isLastSetting(holder: Slot, slot: Slot): boolean {
  return slot.parent.items.length <= (isSeq(holder.parent) ? 2 : 1);
}

/** Whether `holder` should go when `slot`, an item in it, goes. */
function goesWith(yaml: YamlFile, holder: Slot, slot: Slot): boolean {
  if (!isLastSetting(holder, slot)) return false;
  if (holder.parent.flow) return isPadded(yaml.text, slot.parent);
  return !slot.parent.flow && looksAppended(yaml, holder, itemStart(slot));
}

/** Removes the item at a path, with the comment on its line, and the sections that were created for it. */
export function remove(yaml: YamlFile, path: Path): string {
  const { text } = yaml;
  const slots = followUnshared(yaml, path);
  let slot = slots.pop();
  if (!slot || slots.length !== path.length - 1) return text;
  let holder = slots.pop();
  while (holder && goesWith(yaml, holder, slot)) [slot, holder] = [holder, slots.pop()];

  if (slot.parent.flow) return deleteFromFlow(text, slot);
  const start = itemStart(slot);
  const end = itemEnd(text, slot);
  // The first key of a list item shares its line with the dash, which has to stay.
  if (!startsLine(text, start)) {
    const last = lineEnd(text, end);
    return splice(text, start, last + text.slice(last).search(/\S|$/));
  }
  const rest = deleteLines(text, start, end);
  if (!holder || !isLastSetting(holder, slot)) return rest;
  if (isMap(holder.parent)) return dropNote(rest, keyEnd(holder));
  return slot.index === 1 ? dropNote(rest, itemEnd(text, slotAt(slot.parent, 0))) : rest;
}

/** The comment after the item at a path, on its last line. */
export function commentAfter(yaml: YamlFile, path: Path): string | undefined {
  const slot = follow(yaml, path)[path.length - 1];
  if (!slot) return undefined;
  const end = itemEnd(yaml.text, slot);
  return /^[\s,}]*\s(#.*)$/.exec(yaml.text.slice(end, lineEnd(yaml.text, end)))?.[1];
}

/** Puts a comment after the item at a path, if nothing else follows it on its line. */
export function addComment(yaml: YamlFile, path: Path, comment: string): string {
  const { text } = yaml;
  const slot = follow(yaml, path)[path.length - 1];
  if (!slot) return text;
  const end = itemEnd(text, slot);
  const last = lineEnd(text, end);
  return /^[\s,}\]]*$/.test(text.slice(end, last)) ? splice(text, last, last, ` ${comment}`) : text;
}
