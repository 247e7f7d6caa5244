import { isAlias, isMap, isNode, isScalar, isSeq, type YAMLMap } from 'yaml';
import { z } from 'zod';
import { ConfigError } from './errors.js';
import { sameName } from './names.js';
import type { Place, YamlFile } from './syntax.js';

export type KeyPath = readonly PropertyKey[];

export interface UnknownKey {
  readonly parent: KeyPath;
  readonly key: string;
  readonly known: readonly string[];
  readonly place: Place;
}

export interface PlainData {
  readonly value: unknown;
  readonly unknownKeys: readonly UnknownKey[];
  /** Where a value is written; for one that is missing, where its parent is. */
  placeOf(path: KeyPath): Place;
}

/** A scalar as it is written, so that `1.10` or `true` can be text. */
export function scalarText(node: unknown): string | undefined {
  if (!isScalar(node) || node.value === null) return undefined;
  return typeof node.value === 'string' ? node.value : (node.source ?? String(node.value));
}

/** The part of a schema that has the node's form. */
function schemaFor(node: unknown, schema: unknown): unknown {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodNullable) return schemaFor(node, schema.unwrap());
  if (!(schema instanceof z.ZodUnion)) return schema;
  const form = isMap(node) ? z.ZodObject : isSeq(node) ? z.ZodArray : z.ZodString;
  return schema.options.map((option) => schemaFor(node, option)).find((option) => option instanceof form);
}

/**
 * Turns YAML into the data that a schema expects: keys and choices in the schema's letter case, scalars in its
 * types, unknown keys set aside. It follows the schema, so aliases cannot make it loop.
 */
export function toPlainData(yaml: YamlFile, rootSchema: z.ZodType): PlainData {
  const offsets = new Map<string, number>();
  const unknownKeys: UnknownKey[] = [];
  const offsetOf = (node: unknown): number => (isNode(node) ? (node.range?.[0] ?? 0) : 0);

  function convertMap(map: YAMLMap, schema: z.ZodObject | z.ZodRecord, path: KeyPath): unknown {
    const shape: Record<string, unknown> | undefined = schema instanceof z.ZodObject ? schema.shape : undefined;
    const known = Object.keys(shape ?? {});
    const values = new Map<string, unknown>();
    const seen = new Set<string>();
    for (const pair of map.items) {
      const written = scalarText(pair.key) ?? '';
      const place = yaml.placeOf(offsetOf(pair.key));
      if (seen.has(written.toLowerCase())) {
        const message = `The key "${written}" appears twice; letter case makes no difference.`;
        throw new ConfigError({ ...place, code: 'config-syntax', message, remedy: 'Merge the two entries into one.' });
      }
      seen.add(written.toLowerCase());
      const key = shape ? known.find((name) => sameName(name, written)) : written;
      if (key === undefined) {
        unknownKeys.push({ parent: path, key: written, known, place });
        continue;
      }
      const valueSchema = schema instanceof z.ZodRecord ? schema.valueType : shape?.[key];
      offsets.set(JSON.stringify([...path, key]), offsetOf(pair.key));
      values.set(key, convert(pair.value, valueSchema, [...path, key]));
    }
    return Object.fromEntries(values);
  }

  function convert(written: unknown, declared: unknown, path: KeyPath): unknown {
    const node = isAlias(written) ? written.resolve(yaml.document) : written;
    const schema = schemaFor(node, declared);
    if (isMap(node)) {
      // A collection in the wrong place only has to fail validation; its content doesn't matter.
      return schema instanceof z.ZodObject || schema instanceof z.ZodRecord ? convertMap(node, schema, path) : {};
    }
    if (isSeq(node)) {
      if (!(schema instanceof z.ZodArray)) return [];
      return node.items.map((item, index) => {
        offsets.set(JSON.stringify([...path, index]), offsetOf(item));
        return convert(item, schema.element, [...path, index]);
      });
    }
    const text = scalarText(node);
    if (text === undefined) return null;
    if (schema instanceof z.ZodEnum) return text.toLowerCase();
    const isNumeric = schema instanceof z.ZodNumber || schema instanceof z.ZodLiteral;
    return isNumeric && /^-?\d+(\.\d+)?$/.test(text) ? Number(text) : text;
  }

  const placeOf = (path: KeyPath): Place => {
    const offset = offsets.get(JSON.stringify(path));
    if (offset !== undefined) return yaml.placeOf(offset);
    return path.length > 0 ? placeOf(path.slice(0, -1)) : yaml.placeOf(offsetOf(yaml.document.contents));
  };
  return { value: convert(yaml.document.contents, rootSchema, []) ?? {}, unknownKeys, placeOf };
}
