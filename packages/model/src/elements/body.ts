import { Kind, Role } from '../syntax-kinds.js';
import { NodeElement } from './element.js';
import type { FileModel } from './file.js';

/** A stretch of executable code: a block, an expression body, an initialiser or one top-level statement. */
export class BodyModel extends NodeElement {
  get entityKind(): string {
    return 'Body';
  }

  get entityName(): string {
    return (this.file.memberAround(this.node) ?? this.file.typeAround(this.node))?.fullName ?? this.file.path;
  }
}

export function bodiesIn(file: FileModel): BodyModel[] {
  const topLevel = file.facts
    .children(0, Role.Members)
    .filter((node) => file.facts.kind(node) === Kind.GlobalStatement)
    .map((node) => new BodyModel(file, node));
  return [...topLevel, ...file.members.flatMap((member) => member.bodies)];
}
