import type { Accessibility, MemberSymbol, VariableSymbol } from '../symbols.js';
import { Modifier } from '../syntax-kinds.js';
import { shortNameOf } from './type-names.js';

export const MODIFIER_OF_KEYWORD: Readonly<Record<string, Modifier>> = {
  public: Modifier.Public,
  private: Modifier.Private,
  protected: Modifier.Protected,
  internal: Modifier.Internal,
  file: Modifier.File,
  new: Modifier.New,
  static: Modifier.Static,
  const: Modifier.Const,
  abstract: Modifier.Abstract,
  virtual: Modifier.Virtual,
  sealed: Modifier.Sealed,
  override: Modifier.Override,
  readonly: Modifier.Readonly,
  volatile: Modifier.Volatile,
  extern: Modifier.Extern,
  unsafe: Modifier.Unsafe,
  required: Modifier.Required,
  async: Modifier.Async,
  partial: Modifier.Partial,
  this: Modifier.This,
  ref: Modifier.Ref,
  out: Modifier.Out,
  in: Modifier.In,
  params: Modifier.Params,
  using: Modifier.Using,
  await: Modifier.Await,
  implicit: Modifier.Implicit,
};

const SHOWN_ON_MEMBERS =
  Modifier.Static |
  Modifier.Const |
  Modifier.Abstract |
  Modifier.Virtual |
  Modifier.Sealed |
  Modifier.Override |
  Modifier.Readonly |
  Modifier.Required |
  Modifier.Async;
const SHOWN_ON_PARAMETERS = Modifier.This | Modifier.Ref | Modifier.Out | Modifier.In | Modifier.Params;

/** The name as it is written: a constructor has its type's, and an indexer is `this[]`. */
export function memberNameOf({ kind, name, containingType }: MemberSymbol): string {
  if (kind === 'Constructor') return containingType.name;
  if (kind === 'Destructor') return `~${containingType.name}`;
  return kind === 'Indexer' ? 'this[]' : name;
}

/** `(int, ref string)` */
export function parameterTypesOf({ parameters }: MemberSymbol): string {
  const passing = Modifier.Ref | Modifier.Out | Modifier.In;
  return `(${parameters.map(({ modifiers, type }) => [...keywords(modifiers & passing), shortNameOf(type)].join(' ')).join(', ')})`;
}

/** `public static Task<int> Count<T>(this T source, int limit = ...)` */
export function signatureOf(member: MemberSymbol): string {
  const { kind, containingType, typeParameters } = member;
  if (member.signature !== undefined) return member.signature;
  if (kind === 'EnumMember') return member.name;
  let modifiers = member.modifiers & SHOWN_ON_MEMBERS;
  if (modifiers & Modifier.Const) modifiers &= ~Modifier.Static;
  const isImplied = containingType.kind === 'Interface';
  if (isImplied) modifiers &= ~(Modifier.Abstract | Modifier.Virtual);
  const words = [...(isImplied ? [] : [accessKeywords(member.accessibility)]), ...keywords(modifiers)];
  if (kind === 'Event') words.push('event');
  if (kind !== 'Constructor' && kind !== 'Destructor') words.push(shortNameOf(member.type));

  const parameters = member.parameters.map(spellParameter).join(', ');
  if (kind === 'Field' || kind === 'Event') words.push(member.name);
  else if (kind === 'Property') words.push(member.name, spellAccessors(member));
  else if (kind === 'Indexer') words.push(`this[${parameters}]`, spellAccessors(member));
  else {
    const generics = typeParameters.length > 0 ? `<${typeParameters.map(({ name }) => name).join(', ')}>` : '';
    words.push(`${memberNameOf(member)}${generics}(${parameters})`);
  }
  return words.join(' ');
}

const keywords = (modifiers: number): string[] =>
  Object.entries(MODIFIER_OF_KEYWORD).flatMap(([keyword, bit]) => (modifiers & bit ? [keyword] : []));

const accessKeywords = (accessibility: Accessibility): string =>
  accessibility.replace(/\B(?=[A-Z])/, ' ').toLowerCase();

function spellParameter({ modifiers, type, name, hasDefaultValue }: VariableSymbol): string {
  return (
    [...keywords(modifiers & SHOWN_ON_PARAMETERS), shortNameOf(type), name].join(' ') +
    (hasDefaultValue ? ' = ...' : '')
  );
}

function spellAccessors({ accessibility, getter, setter, isInitOnly }: MemberSymbol): string {
  const spell = (access: Accessibility | undefined, keyword: string): string =>
    access ? `${access === accessibility ? '' : `${accessKeywords(access)} `}${keyword}; ` : '';
  return `{ ${spell(getter, 'get')}${spell(setter, isInitOnly ? 'init' : 'set')}}`;
}
