import { isMemberAccessible } from '../names/accessibility.js';
import type { Scope } from '../names/scope.js';
import { system } from '../symbols/core-types.js';
import { CONSTRUCTOR } from '../symbols/definitions.js';
import type { InheritedMember } from '../symbols/hierarchy.js';
import { memberSources } from '../symbols/supertypes.js';
import { isInterface, isOpaque, NONE, seenFrom, type Type } from '../symbols/types.js';
import type { Candidate } from './operands.js';

/** The accessible members of that name, the most derived first. `through` is the receiver's type, if it is a value. */
export function findMembers(type: Type, name: string, site: Scope, through?: Type): readonly InheritedMember[] {
  let found: InheritedMember[] | undefined;
  const needsObject = isInterface(type) || (type.form === 'named' && type.definition.hierarchy.hasOpaqueMembers);
  for (const source of needsObject ? [type, system('Object')] : memberSources(type)) {
    if (source.form !== 'named') continue;
    for (const inherited of source.definition.hierarchy.members(name)) {
      const { member, origin } = inherited;
      if (!isMemberAccessible(member, site, through)) continue;
      const owner = seenFrom(source, inherited.owner);
      found ??= [];
      if (source !== type && found.some((other) => other.member === member)) continue;
      found.push(owner === inherited.owner ? inherited : { member, owner, origin });
    }
  }
  return found ?? NONE;
}

export function isInvocable({ member, owner }: InheritedMember): boolean {
  if (member.kind === 'Method') return true;
  const type = seenFrom(owner, member.type);
  return isOpaque(type) || type.form === 'dynamic' || (type.form === 'named' && type.definition.kind === 'Delegate');
}

export function toCandidate({ member, owner, origin }: InheritedMember): Candidate {
  // Named through its class, an instance member of an extension block is a static method.
  const signature = (!member.isStatic && member.blockSignature) || member;
  return { symbol: member, signature, owner, origin, via: undefined };
}

export function constructorsOf(type: Type, site: Scope): readonly Candidate[] {
  if (type.form !== 'named') return NONE;
  return type.definition
    .membersNamed(CONSTRUCTOR)
    .filter((member) => isMemberAccessible(member, site))
    .map((member) => toCandidate({ member, owner: type, origin: type.definition }));
}
