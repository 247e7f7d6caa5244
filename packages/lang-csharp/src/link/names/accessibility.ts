import type { Accessibility } from '@codecharter/model';
import type { Member, TypeDefinition } from '../symbols/definitions.js';
import type { Type } from '../symbols/types.js';
import type { Scope } from './scope.js';

function seesInternals(owner: TypeDefinition, site: Scope): boolean {
  const { assembly } = site.unit;
  if (owner.project === assembly.project.info) return true;
  return (owner.project && assembly.universe.assemblies.get(owner.project.id)?.showsInternalsTo(assembly)) ?? false;
}

function isOrDerivesFrom(type: TypeDefinition, base: TypeDefinition): boolean {
  // The declared bases, since this is also asked while a hierarchy is being resolved.
  const seen = new Set([type]);
  for (const definition of seen) {
    if (definition === base) return true;
    const bases = base.kind === 'Interface' ? definition.declaredInterfaces : [];
    for (const next of [definition.declaredBase, ...bases]) if (next?.form === 'named') seen.add(next.definition);
  }
  return false;
}

function seesProtected(owner: TypeDefinition, site: Scope, through: Type | undefined): boolean {
  for (let type: TypeDefinition | undefined = site.type; type; type = type.containingType) {
    if (owner.systemName !== 'Object' && !isOrDerivesFrom(type, owner)) continue;
    if (through?.form !== 'named' || isOrDerivesFrom(through.definition, type)) return true;
  }
  return false;
}

function allows(accessibility: Accessibility, owner: TypeDefinition, site: Scope, through?: Type): boolean {
  switch (accessibility) {
    case 'Public':
      return true;
    case 'Internal':
      return seesInternals(owner, site);
    case 'Protected':
      return seesProtected(owner, site, through);
    case 'ProtectedInternal':
      return seesInternals(owner, site) || seesProtected(owner, site, through);
    case 'PrivateProtected':
      return seesInternals(owner, site) && seesProtected(owner, site, through);
    default:
      for (let type: TypeDefinition | undefined = site.type; type; type = type.containingType) {
        if (type === owner) return true;
      }
      return false;
  }
}

export function isTypeAccessible(type: TypeDefinition, site: Scope): boolean {
  if ('onlyIn' in type && type.onlyIn && type.onlyIn !== site.unit) return false;
  return allows(type.accessibility, type.containingType ?? type, site);
}

/** `through` is the receiver's type, which limits access to a protected instance member. */
export function isMemberAccessible(member: Member, site: Scope, through?: Type): boolean {
  return allows(member.accessibility, member.containingType, site, member.isStatic ? undefined : through);
}
