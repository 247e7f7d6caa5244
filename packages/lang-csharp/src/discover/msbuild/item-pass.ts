import type { XmlElement } from '../xml.js';
import { expand, expandProperties, referencedItems } from './expand.js';
import { findMatches, Glob, hasWildcard, PathSet } from './globs.js';
import { type ItemElement, itemGroupOf, metadataAttributes, typesNamedIn } from './item-groups.js';
import { type DeferredGroup, isRuledOut, narrow, type Origin, placeOf } from './property-pass.js';
import type { Guess, Item, Scope } from './scope.js';
import type { Session } from './session.js';
import { closingIndex, escapeValue, splitList, unescapeValue } from './syntax.js';

/** Doubt about these changes nothing that is analysed. */
const COSMETIC_METADATA = /^(Link|LinkBase|DependentUpon|Visible|Key|PublicKey|CopyTo\w+|_Parameter[2-9])$/i;
const NO_METADATA: ReadonlyMap<string, string> = new Map();
/** Stops a list that doubles itself line after line. */
const MAX_ITEMS = 500_000;

/** MSBuild's later passes: item definitions, then items, with every property at its final value. */
export class ItemPass {
  readonly #definitions = new Map<string, Item['metadata']>();

  constructor(
    private readonly session: Session,
    private readonly scope: Scope,
  ) {}

  /** Evaluates the types that `isWanted` accepts by their lower-case name, and those that they may refer to. */
  async run(groups: readonly DeferredGroup[], isWanted: (type: string) => boolean): Promise<void> {
    const referenced = this.#referencedTypes(groups);
    for (const kind of ['ItemDefinitionGroup', 'ItemGroup']) {
      for (const { element: group, origin } of groups) {
        if (group.name !== kind) continue;
        const elements = itemGroupOf(group).elements.filter(({ type }) => isWanted(type) || referenced.has(type));
        if (elements.length === 0) continue;
        const groupOrigin = await this.#within(group, origin);
        if (isRuledOut(groupOrigin.applies)) continue;
        for (const each of elements) {
          if (this.#addLiteral(each, groupOrigin)) continue;
          const { element } = each;
          const { applies } = await this.#within(element, groupOrigin);
          if (isRuledOut(applies)) continue;
          if (kind === 'ItemGroup') await this.#apply(element, applies);
          else if (applies.value) await this.#define(element);
        }
      }
    }
  }

  #referencedTypes(groups: readonly DeferredGroup[]): Set<string> {
    const types = groups.flatMap(({ element }) => {
      const { namedTypes, namedProperties } = itemGroupOf(element);
      return [...namedTypes, ...namedProperties.flatMap((name) => typesNamedIn(this.scope.property(name)))];
    });
    return new Set(types);
  }

  /** The quick way, for an element that has nothing to evaluate. */
  #addLiteral({ element, type, literal }: ItemElement, origin: Origin): boolean {
    if (!literal || origin.applies.doubt || this.#definitions.has(type)) return false;
    const { scope } = this;
    const { identity, metadata } = literal;
    const path = scope.tree.resolve(scope.folder, identity);
    scope.addItem(type, { identity, path, recursiveDir: undefined, metadata, place: placeOf(element, origin) });
    return true;
  }

  async #within(element: XmlElement, origin: Origin): Promise<Origin> {
    this.scope.place = placeOf(element, origin);
    return element.attributes.Condition ? narrow(origin, await this.#track(() => this.#holds(element))) : origin;
  }

  #holds({ attributes }: XmlElement, item?: Item): boolean {
    return this.session.conditions.test(attributes.Condition, this.scope, this.scope.folder, item);
  }

  #track<T>(compute: () => T): Promise<Guess<T>> {
    return this.scope.tree.settle(() => this.scope.track(compute));
  }

  async #define(element: XmlElement): Promise<void> {
    const { value } = await this.#track(() => this.#withMetadata(this.#newItem(element, '', ''), element));
    this.#definitions.set(element.name.toLowerCase(), value.metadata);
  }

  async #apply(element: XmlElement, applies: Guess<boolean>): Promise<void> {
    const { scope } = this;
    const { Include, Remove, Update } = element.attributes;
    const added = applies.value && Include !== undefined ? await this.#include(element, Include) : undefined;
    const { value, doubt } = await this.#track(() => {
      const items = scope.items(element.name);
      if (!scope.use(applies)) return items;
      if (added) {
        if (items.length + scope.use(added).length > MAX_ITEMS) {
          scope.cannotEvaluate(`so many ${element.name} items as "${Include}"`, 'empty');
          return items;
        }
        const hasMetadata = element.children.length > 0 || metadataAttributes(element).length > 0;
        return items.concat(hasMetadata ? added.value.map((item) => this.#withMetadata(item, element)) : added.value);
      }
      const matched = this.#pathSet(Remove ?? Update ?? '');
      if (Remove !== undefined) return items.filter(({ path }) => !matched.has(path));
      return items.map((item) => (matched.has(item.path) ? this.#withMetadata(item, element) : item));
    });
    scope.setItems(element.name, value, doubt);
  }

  async #include(element: XmlElement, include: string): Promise<Guess<Item[]>> {
    const { scope } = this;
    const { tree, folder } = scope;
    const { value, doubt } = await this.#track(() => ({
      parts: this.#parts(include),
      excluded: this.#pathSet(element.attributes.Exclude ?? ''),
    }));
    const items: Item[] = [];
    for (const part of value.parts) {
      if (typeof part !== 'string') {
        const item = this.#newItem(element, part.identity, part.path, part.recursiveDir);
        if (!value.excluded.has(part.path))
          items.push({ ...item, metadata: new Map([...item.metadata, ...part.metadata]) });
      } else if (hasWildcard(part)) {
        const glob = new Glob(part, folder, tree);
        for (const { path, tail } of await findMatches(glob, tree, value.excluded)) {
          items.push(this.#newItem(element, glob.prefix + tail, path, tail.slice(0, tail.lastIndexOf('/') + 1)));
        }
      } else {
        const identity = unescapeValue(part);
        const path = tree.resolve(folder, identity);
        if (!value.excluded.has(path)) items.push(this.#newItem(element, identity, path));
      }
    }
    return { value: items, doubt };
  }

  #newItem({ name }: XmlElement, identity: string, path: string, recursiveDir?: string): Item {
    const metadata = this.#definitions.get(name.toLowerCase()) ?? NO_METADATA;
    return { identity, path, recursiveDir, metadata, place: this.scope.place };
  }

  /** The escaped patterns of a list, and the items that it refers to. */
  #parts(list: string): (string | Item)[] {
    let rest = expandProperties(list, this.scope);
    let parts: (string | Item)[] = [];
    for (let start = rest.indexOf('@('); start >= 0; start = rest.indexOf('@(')) {
      const end = closingIndex(rest, start + 1);
      if (end < 0) break;
      parts = parts.concat(splitList(rest.slice(0, start)), referencedItems(rest.slice(start + 2, end), this.scope));
      rest = rest.slice(end + 1);
    }
    return parts.concat(splitList(rest));
  }

  #pathSet(list: string): PathSet {
    const patterns = this.#parts(list).map((part) => (typeof part === 'string' ? part : escapeValue(part.path)));
    return new PathSet(patterns, this.scope.folder, this.scope.tree);
  }

  #withMetadata(item: Item, element: XmlElement): Item {
    const { children } = element;
    const attributes = metadataAttributes(element);
    if (attributes.length === 0 && children.length === 0) return item;
    const metadata = new Map(item.metadata);
    const result = { ...item, metadata };
    const set = (name: string, compute: () => string | undefined): void => {
      const guess = this.scope.track(compute);
      const value = COSMETIC_METADATA.test(name) ? guess.value : this.scope.use(guess);
      if (value !== undefined) metadata.set(name.toLowerCase(), value);
    };
    for (const [name, text] of attributes) set(name, () => expand(text, this.scope, result));
    for (const child of children) {
      set(child.name, () => (this.#holds(child, result) ? expand(child.text, this.scope, result) : undefined));
    }
    return result;
  }
}
