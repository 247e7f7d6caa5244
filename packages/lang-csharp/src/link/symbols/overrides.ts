import { Modifier } from '@codecharter/model';
import type { Member } from './definitions.js';
import { type NamedType, NONE, sameType, seenFrom, substitute, type Type } from './types.js';

export const BY_REFERENCE = Modifier.Ref | Modifier.Out | Modifier.In;

/** Whether two members, each seen through its owner, take the same parameters. */
export function sameSignature(left: Member, leftOwner: NamedType, right: Member, rightOwner: NamedType): boolean {
  if (left.kind !== right.kind || left.typeParameters.length !== right.typeParameters.length) return false;
  if (left.parameters.length !== right.parameters.length) return false;
  const renamed = left.typeParameters.map((parameter) => parameter.type);
  return left.parameters.every((parameter, index) => {
    const other = right.parameters[index];
    if (!other || !(parameter.modifiers & BY_REFERENCE) !== !(other.modifiers & BY_REFERENCE)) return false;
    const otherType = substitute(seenFrom(rightOwner, other.type), right.typeParameters, renamed);
    return sameType(seenFrom(leftOwner, parameter.type), otherType);
  });
}

function matchesIn(owners: readonly Type[], member: Member): { member: Member; owner: NamedType }[] {
  const self = member.containingType.selfReference;
  return owners.flatMap((owner) =>
    owner.form === 'named'
      ? owner.definition
          .membersNamed(member.name)
          .filter((other) => other.accessibility !== 'Private' && sameSignature(member, self, other, owner))
          .map((other) => ({ member: other, owner }))
      : [],
  );
}

/** What an override or an explicit implementation takes its constraints from. */
export function findInherited(member: Member): { member: Member; owner: NamedType } | undefined {
  if (member.explicitInterface) return matchesIn([member.explicitInterface], member)[0];
  if (!(member.modifiers & Modifier.Override)) return undefined;
  return matchesIn(member.containingType.hierarchy.baseClasses, member)[0];
}

export function findOverridden(member: Member): Member | undefined {
  return member.modifiers & Modifier.Override ? findInherited(member)?.member : undefined;
}

export function findImplemented(member: Member): readonly Member[] {
  const type = member.containingType;
  if (member.explicitInterface) return matchesIn([member.explicitInterface], member).map((match) => match.member);
  if (type.kind === 'Interface' || member.accessibility !== 'Public') return NONE;
  const isTakenExplicitly = (match: { member: Member; owner: NamedType }): boolean =>
    type.members.some(
      (other) =>
        other.name === member.name &&
        other.explicitInterface !== undefined &&
        sameType(other.explicitInterface, match.owner) &&
        sameSignature(other, type.selfReference, match.member, match.owner),
    );
  const matches = matchesIn(type.hierarchy.interfaces, member).filter(
    (match) => match.member.isStatic === member.isStatic && !isTakenExplicitly(match),
  );
  return [...new Set(matches.map((match) => match.member))];
}
