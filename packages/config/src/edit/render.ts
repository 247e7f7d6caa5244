import { isMap, isSeq, visit } from 'yaml';
import { plainOrQuoted } from '../quote.js';
import type { YamlFile } from '../syntax.js';
import { columnOf } from './lines.js';
import { itemStart, rangeOf, slotAt } from './tree.js';

/** New content: an item of a map if it has a key, else of a list. A value that is text is YAML on one line. */
export interface Item {
  readonly key?: string;
  readonly value: string | readonly Item[];
}

/** How much further than its key a file indents a map, and the dashes of a list. */
export interface Indentation {
  readonly map: number;
  readonly list: number;
}

export function indentationOf({ document, text }: YamlFile): Indentation {
  let map: number | undefined;
  let list: number | undefined;
  visit(document, {
    Pair(_key, { key, value }) {
      if ((!isMap(value) && !isSeq(value)) || value.flow) return;
      const depth = columnOf(text, itemStart(slotAt(value, 0))) - columnOf(text, rangeOf(key).start);
      if (isMap(value)) map ??= depth;
      else list ??= depth;
    },
  });
  return { map: map ?? (list || 2), list: list ?? map ?? 2 };
}

/** A collection in flow style, with a space inside each bracket. */
export function flowValue(value: Item['value']): string {
  if (typeof value === 'string') return value;
  const items = value.map(flowItem).join(', ');
  return value[0]?.key === undefined ? `[ ${items} ]` : `{ ${items} }`;
}

export function flowItem({ key, value }: Item): string {
  return key === undefined ? flowValue(value) : `${plainOrQuoted(key)}: ${flowValue(value)}`;
}

export function childColumn(column: number, child: Item, indentation: Indentation): number {
  return column + (child.key === undefined ? indentation.list : indentation.map);
}

export function blockLines({ key, value }: Item, column: number, indentation: Indentation): string[] {
  const head = ' '.repeat(column) + (key === undefined ? '-' : `${plainOrQuoted(key)}:`);
  if (typeof value === 'string') return [`${head} ${value}`];
  if (key !== undefined) {
    return [head, ...value.flatMap((child) => blockLines(child, childColumn(column, child, indentation), indentation))];
  }
  const [first = '', ...rest] = value.flatMap((child) => blockLines(child, column + 2, indentation));
  return [`${head} ${first.trimStart()}`, ...rest];
}
