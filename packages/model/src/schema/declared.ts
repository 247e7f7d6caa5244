import type { SchemaMember } from '@codecharter/dsl';
import type { DeclaredElement } from '../elements/declared-element.js';
import { MODIFIER_OF_KEYWORD } from '../names/member-names.js';
import type { Accessibility, TypeSymbol } from '../symbols.js';
import { Modifier } from '../syntax-kinds.js';
import { membersOf, takes } from './builder.js';

const { declarations } = membersOf<DeclaredElement>();

export const ACCESSIBILITIES: readonly Accessibility[] = [
  'Public',
  'Internal',
  'Protected',
  'ProtectedInternal',
  'PrivateProtected',
  'Private',
];

export const KEYWORD_PARAMETER = takes({ name: 'keyword', type: 'string', values: Object.keys(MODIFIER_OF_KEYWORD) });

export const modifierNamed = (keyword: string): Modifier =>
  Object.hasOwn(MODIFIER_OF_KEYWORD, keyword) ? (MODIFIER_OF_KEYWORD[keyword] as Modifier) : Modifier.None;

export function modifierFlag(name: string, modifier: Modifier, description: string): SchemaMember<DeclaredElement> {
  return declarations(name, 'bool', description, (element) => element.has(modifier));
}

/** Whether code in another assembly can name it. */
export function isVisibleOutside(accessibility: Accessibility, container: TypeSymbol | undefined): boolean {
  const isOpen = accessibility === 'Public' || accessibility === 'Protected' || accessibility === 'ProtectedInternal';
  return isOpen && (!container || isVisibleOutside(container.accessibility, container.containingType));
}

export const ATTRIBUTE_MEMBERS: readonly SchemaMember<DeclaredElement>[] = [
  declarations('Attributes', 'Attribute[]', 'The attributes applied to it.', (element) => element.attributes),
  declarations(
    'HasAttribute',
    'bool',
    'Whether it has that attribute, or one derived from it. The `Attribute` suffix is optional.',
    (element, name: string) => element.attributes.some((attribute) => attribute.is(name)),
    takes({ name: 'name', type: 'string' }),
  ),
];

export const DECLARED_MEMBERS: readonly SchemaMember<DeclaredElement>[] = [
  ...ATTRIBUTE_MEMBERS,
  modifierFlag('IsStatic', Modifier.Static, 'Whether it is static. Constants are.'),
  modifierFlag(
    'IsAbstract',
    Modifier.Abstract,
    'Whether it is abstract. Interfaces, and their members without a body, are.',
  ),
  modifierFlag('IsPartial', Modifier.Partial, 'Whether it is declared `partial`.'),
  declarations(
    'HasModifier',
    'bool',
    'Whether it has that modifier.',
    (element, keyword: string) => element.has(modifierNamed(keyword)),
    KEYWORD_PARAMETER,
  ),
  declarations(
    'DocComment',
    'string',
    'Its documentation comment without the `///` markers; empty if it has none.',
    (element) => element.docComment,
  ),
  declarations(
    'HasDocComment',
    'bool',
    'Whether it has a documentation comment.',
    (element) => element.docComment !== '',
  ),
];
