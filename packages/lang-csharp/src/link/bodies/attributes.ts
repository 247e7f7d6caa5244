import { Kind, type NodeId, Role } from '@codecharter/model';
import { constructorsOf } from '../calls/member-lookup.js';
import type { Argument } from '../calls/operands.js';
import type { Scope } from '../names/scope.js';
import { resolveAttributeType } from '../names/type-names.js';
import type { Binder } from './binder.js';
import { bindValue } from './expressions.js';
import { bindArgument, bindOverloaded } from './invocations.js';
import { bindMemberOfType } from './names.js';

function bindAttribute(binder: Binder, node: NodeId, scope: Scope): void {
  const { facts } = binder;
  const type = resolveAttributeType(facts.child(node, Role.Name), scope, binder.recorder);
  const args: Argument[] = [];
  for (const argument of facts.children(facts.child(node, Role.ArgumentList))) {
    if (facts.kind(argument + 1) !== Kind.NameEquals) args.push(bindArgument(binder, argument, scope));
    else
      bindValue(
        binder,
        facts.child(argument, Role.Expression),
        scope,
        bindMemberOfType(binder, argument + 2, type, scope),
      );
  }
  binder.record(node, type, bindOverloaded(binder, constructorsOf(type, scope), args)?.candidate.symbol);
}

export function bindAttributes(binder: Binder, declaration: NodeId, scope: Scope): void {
  const { facts } = binder;
  for (const list of facts.children(declaration, Role.AttributeLists)) {
    for (const attribute of facts.children(list, Role.Attributes)) bindAttribute(binder, attribute, scope);
  }
}
