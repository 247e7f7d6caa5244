import type { Facts, NodeId, SourceFile } from '@codecharter/model';
import type { TypePart } from '../symbols/source-type.js';
import type { Assembly } from './assembly.js';
import { Scope } from './scope.js';
import type { UsingDirective } from './usings.js';

/** What one file declares. Its assembly fills it in. */
export class FileUnit {
  readonly facts: Facts;
  /** By declaration, in source order. */
  readonly typeParts = new Map<NodeId, TypePart>();
  /** The scope inside the compilation unit and inside each namespace declaration. */
  readonly namespaceScopes = new Map<NodeId, Scope>();
  readonly usings: UsingDirective[] = [];
  /** Outside all namespaces and types. It finds nothing, but tells what is accessible. */
  readonly outermostScope: Scope = new Scope(undefined, this, undefined);

  constructor(
    readonly file: SourceFile,
    readonly assembly: Assembly,
  ) {
    this.facts = file.facts;
  }
}
