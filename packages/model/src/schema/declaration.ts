import type { SchemaType } from '@codecharter/dsl';
import { MemberModel } from '../elements/member.js';
import { TypeModel } from '../elements/type.js';
import { elementType, membersOf } from './builder.js';
import { DECLARED_MEMBERS, isVisibleOutside } from './declared.js';

type Declaration = TypeModel | MemberModel;

const { declarations } = membersOf<Declaration>();

/** Lets one rule report both types and members. */
export const DECLARATION_TYPE: SchemaType = elementType<Declaration>({
  name: 'Declaration',
  description: 'A type or a member.',
  members: [
    declarations('Name', 'string', 'Its name.', (self) => self.name),
    declarations('FullName', 'string', 'Its name with namespace and outer types.', (self) => self.fullName),
    declarations('AsType', 'Type?', 'Itself, if it is a type.', (self) =>
      self instanceof TypeModel ? self : undefined,
    ),
    declarations('AsMember', 'Member?', 'Itself, if it is a member.', (self) =>
      self instanceof MemberModel ? self : undefined,
    ),
    declarations(
      'IsVisibleOutside',
      'bool',
      'Whether another assembly can name it.',
      ({ symbol }) => symbol !== undefined && isVisibleOutside(symbol.accessibility, symbol.containingType),
    ),
    ...DECLARED_MEMBERS,
  ],
});
