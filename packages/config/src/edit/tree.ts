import { isAlias, isCollection, isMap, isNode, isPair, isScalar, isSeq, type YAMLMap, type YAMLSeq } from 'yaml';
import { sameName } from '../names.js';
import { scalarText } from '../plain-data.js';
import type { YamlFile } from '../syntax.js';

export type Collection = YAMLMap | YAMLSeq;

/** Map keys, which match ignoring case, and list indexes. */
export type Path = readonly (string | number)[];

/** One item of a map or list. */
export interface Slot {
  readonly parent: Collection;
  readonly index: number;
  readonly value: unknown;
}

export function rangeOf(node: unknown): { start: number; end: number } {
  const [start = 0, end = 0] = (isNode(node) && node.range) || [];
  return { start, end };
}

export function isNull(node: unknown): boolean {
  return node === null || (isScalar(node) && node.value === null);
}

export function slotAt(parent: Collection, index: number): Slot {
  const item: unknown = parent.items[index];
  return { parent, index, value: isPair(item) ? item.value : item };
}

export function keyEnd({ parent, index }: Slot): number {
  const item: unknown = parent.items[index];
  return rangeOf(isPair(item) ? item.key : item).end;
}

/** The slots along a path, as far as it exists. */
export function follow(yaml: YamlFile, path: Path): Slot[] {
  const slots: Slot[] = [];
  let node: unknown = yaml.document.contents;
  for (const step of path) {
    if (isAlias(node)) node = node.resolve(yaml.document);
    let index = -1;
    if (isMap(node)) index = node.items.findIndex((pair) => sameName(scalarText(pair.key) ?? '', String(step)));
    else if (isSeq(node) && typeof step === 'number' && step < node.items.length) index = step;
    if (index < 0 || !isCollection(node)) break;
    const slot = slotAt(node, index);
    slots.push(slot);
    node = slot.value;
  }
  return slots;
}

/** The node at a path, through aliases; undefined if the path does not exist. */
export function nodeAt(yaml: YamlFile, path: Path): unknown {
  const node = follow(yaml, path)[path.length - 1]?.value;
  return isAlias(node) ? node.resolve(yaml.document) : node;
}

/** Where an item starts: at its key, its dash, or in a flow list its value. */
export function itemStart({ parent, index }: Slot): number {
  const item: unknown = parent.items[index];
  if (parent.srcToken?.type !== 'block-seq') return rangeOf(isPair(item) ? item.key : item).start;
  const dashes = parent.srcToken.items.flatMap(({ start }) => start.filter(({ type }) => type === 'seq-item-ind'));
  return dashes[index]?.offset ?? 0;
}

/** Where an item's last value ends. The parser's own ranges also take in the comments that follow. */
export function itemEnd(text: string, slot: Slot): number {
  const { value } = slot;
  if (isCollection(value) && !value.flow) return itemEnd(text, slotAt(value, value.items.length - 1));
  const { start, end } = rangeOf(value);
  if (end > start) return text.slice(0, end).trimEnd().length;
  if (isSeq(slot.parent)) return itemStart(slot) + 1;
  return keyEnd(slot) + (/^[ \t]*:/.exec(text.slice(keyEnd(slot)))?.[0].length ?? 0);
}
