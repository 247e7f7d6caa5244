import type { GraphNode } from './results.js';

/** The `#n` that tells apart nodes of one name: at the end of a type or project, or after a member's type. */
const ORDINAL = /#\d+(?=$|[|.])/;

export function withoutOrdinal(id: string): string {
  return id.replace(ORDINAL, '');
}

/** How a node is written for people. It is also accepted as a target. */
export function labelOf({ id, kind, displayName }: GraphNode): string {
  if (kind === 'namespace' || kind === 'project' || kind === 'file') return id;
  return displayName + (ORDINAL.exec(id)?.[0] ?? '');
}

/** Without white space and `global::`, and with forward slashes. */
export function tidy(text: string): string {
  return text
    .normalize()
    .replace(/\s+|global::/g, '')
    .replaceAll('\\', '/')
    .replace(/^(\.\/)+/, '');
}

/** `Map<K,V>.Find(List<int>)` becomes ``Map`2.Find(List<int>)``: a parameter list stays as it is. */
export function withArity(name: string): string {
  if (name.indexOf('<') <= 0) return name;
  let result = '';
  let depth = 0;
  let arity = 0;
  for (let index = 0; index < name.length; index++) {
    const character = name.charAt(index);
    if (depth === 0 && character === '(') return result + name.slice(index);
    if (depth === 0 && character !== '<') {
      result += character;
    } else if ('<(['.includes(character)) {
      if (depth++ === 0) arity = 1;
    } else if ('>)]'.includes(character)) {
      if (--depth === 0) result += `\`${arity}`;
    } else if (character === ',' && depth === 1) {
      arity++;
    }
  }
  return depth === 0 ? result : name;
}

export function withoutArity(name: string): string {
  return name.replace(/`+\d+/g, '');
}

/** The last part of a name or path, bare and in lower case. All spellings of a node and their suffixes share it. */
export function lastPart(spelling: string): string {
  const name = withoutArity(withArity(spelling)).replace(/\(.*|#\d+$/g, '');
  const separator = Math.max(
    name.lastIndexOf('.'),
    name.lastIndexOf('/'),
    name.lastIndexOf('|'),
    name.lastIndexOf(':'),
  );
  return name.slice(separator + 1).toLowerCase();
}
