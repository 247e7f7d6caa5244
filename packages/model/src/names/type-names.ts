import { candidateNamespaces } from '../elements/namespace.js';
import type { TypeReference, TypeSymbol } from '../symbols.js';

export const TYPE_OF_KEYWORD: ReadonlyMap<string, string> = new Map(
  Object.entries({
    void: 'Void',
    object: 'Object',
    string: 'String',
    bool: 'Boolean',
    char: 'Char',
    byte: 'Byte',
    sbyte: 'SByte',
    short: 'Int16',
    ushort: 'UInt16',
    int: 'Int32',
    uint: 'UInt32',
    long: 'Int64',
    ulong: 'UInt64',
    nint: 'IntPtr',
    nuint: 'UIntPtr',
    float: 'Single',
    double: 'Double',
    decimal: 'Decimal',
  }).map(([keyword, name]) => [keyword, `System.${name}`]),
);

const KEYWORD_OF_TYPE = new Map([...TYPE_OF_KEYWORD].map(([keyword, name]) => [name, keyword]));

type Speller = (type: TypeReference) => string;

/** `List`, for `List<int>`. */
export function simpleNameOf(type: TypeReference): string {
  if (type.form === 'named') return type.definition.name;
  return type.form === 'unresolved' ? type.name : spellUnnamed(type, simpleNameOf);
}

/** `System.Collections.Generic.List<System.Int32>` */
export function fullNameOf(type: TypeReference): string {
  if (type.form === 'named') {
    const { fullName } = type.definition;
    if (fullName !== undefined) return fullName + spellArguments(type.typeArguments, fullNameOf);
    return qualify(type.definition.namespace, spellNested(type.definition, type.typeArguments, fullNameOf));
  }
  if (type.form !== 'unresolved') return spellUnnamed(type, fullNameOf);
  const [only = '', second] = candidateNamespaces(type);
  return qualify(second === undefined ? only : '', type.name + spellArguments(type.typeArguments, fullNameOf));
}

/** As a person writes it: `List<int>`, `int?`, `(string, int)`. */
export function shortNameOf(type: TypeReference): string {
  if (type.form === 'unresolved') return type.name + spellArguments(type.typeArguments, shortNameOf);
  if (type.form !== 'named') return spellUnnamed(type, shortNameOf);
  const { definition, typeArguments } = type;
  if (definition.qualifiedName === 'System.Nullable`1') return `${typeArguments.map(shortNameOf).join()}?`;
  if (definition.qualifiedName.startsWith('System.ValueTuple`') && typeArguments.length > 1) {
    return `(${typeArguments.map(shortNameOf).join(', ')})`;
  }
  return KEYWORD_OF_TYPE.get(definition.qualifiedName) ?? spellNested(definition, typeArguments, shortNameOf);
}

/** Equal for equal types; undefined if nothing is known about the type. */
export function identityOf(type: TypeReference): string | undefined {
  if (type.form === 'unknown' || type.form === 'anonymous') return undefined;
  const spell: Speller = (part) => identityOf(part) ?? '?';
  if (type.form === 'named') return type.definition.key + spellArguments(type.typeArguments, spell);
  if (type.form === 'unresolved')
    return `?${qualify(type.qualifier, type.name)}${spellArguments(type.typeArguments, spell)}`;
  return spellUnnamed(type, spell);
}

const qualify = (namespace: string, name: string): string => (namespace === '' ? name : `${namespace}.${name}`);

function spellArguments(typeArguments: readonly TypeReference[], spell: Speller): string {
  if (typeArguments.length === 0) return '';
  const isOpen = typeArguments.every(({ form }) => form === 'unknown');
  return isOpen ? `<${','.repeat(typeArguments.length - 1)}>` : `<${typeArguments.map(spell).join(', ')}>`;
}

function spellNested(symbol: TypeSymbol, typeArguments: readonly TypeReference[], spell: Speller): string {
  const outerCount = typeArguments.length - symbol.typeParameters.length;
  const own = symbol.name + spellArguments(typeArguments.slice(outerCount), spell);
  return symbol.containingType
    ? `${spellNested(symbol.containingType, typeArguments.slice(0, outerCount), spell)}.${own}`
    : own;
}

function spellUnnamed(type: Exclude<TypeReference, { form: 'named' | 'unresolved' }>, spell: Speller): string {
  switch (type.form) {
    case 'array':
      return `${spell(type.element)}[${','.repeat(Math.max(0, type.rank - 1))}]`;
    case 'pointer':
      return `${spell(type.element)}*`;
    case 'typeParameter':
      return type.parameter.name;
    case 'dynamic':
      return 'dynamic';
    default:
      return `<${type.form}>`;
  }
}
