import { Modifier, type NamespaceSymbol } from '@codecharter/model';
import type { Library } from '../../libraries/library.js';
import type { Member, TypeDefinition } from '../symbols/definitions.js';
import { definitionOf } from '../symbols/library-symbols.js';
import { NONE } from '../symbols/types.js';
import type { Assembly } from './assembly.js';

export type NamespaceSymbols = Map<string, NamespaceSymbol>;

/** A namespace as one project sees it: merged over the assemblies and libraries that declare it. */
export class Namespace {
  readonly form = 'namespace';
  readonly symbol: NamespaceSymbol;
  private readonly children = new Map<string, Namespace | null>();
  private readonly types = new Map<string, readonly TypeDefinition[]>();
  private readonly extensions = new Map<string, readonly Member[]>();
  private staticClasses: readonly TypeDefinition[] | undefined;

  constructor(
    readonly fullName: string,
    private readonly assemblies: readonly Assembly[],
    private readonly libraries: readonly Library[],
    private readonly symbols: NamespaceSymbols,
  ) {
    this.symbol = symbols.get(fullName) ?? { symbolKind: 'namespace', fullName };
    symbols.set(fullName, this.symbol);
  }

  child(name: string): Namespace | undefined {
    let child = this.children.get(name);
    if (child === undefined) {
      const fullName = this.fullName ? `${this.fullName}.${name}` : name;
      const assemblies = this.assemblies.filter((assembly) => assembly.typesIn(fullName));
      const libraries = this.libraries.filter((library) => library.hasNamespace(fullName));
      const exists = name !== '' && assemblies.length + libraries.length > 0;
      child = exists ? new Namespace(fullName, assemblies, libraries, this.symbols) : null;
      this.children.set(name, child);
    }
    return child ?? undefined;
  }

  descendant(dottedName: string): Namespace | undefined {
    if (dottedName === '') return this;
    return dottedName.split('.').reduce<Namespace | undefined>((outer, name) => outer?.child(name), this);
  }

  /** Of any arity and accessibility: the project's own first, then those of other projects, then the libraries'. */
  typesNamed(name: string): readonly TypeDefinition[] {
    let types = this.types.get(name);
    if (types === undefined) {
      const found: TypeDefinition[] = [];
      for (const assembly of this.assemblies) found.push(...(assembly.typesIn(this.fullName)?.get(name) ?? NONE));
      for (const library of this.libraries) {
        for (const type of library.typesNamed(this.fullName, name)) found.push(definitionOf(type, library));
      }
      types = found.length > 0 ? found : NONE;
      this.types.set(name, types);
    }
    return types;
  }

  extensionsNamed(name: string): readonly Member[] {
    let members = this.extensions.get(name);
    if (members === undefined) {
      this.staticClasses ??= this.assemblies
        .flatMap((assembly) => [...(assembly.typesIn(this.fullName)?.values() ?? NONE)].flat())
        .filter((type) => type.modifiers & Modifier.Static);
      const ofLibraries = this.libraries.flatMap((library) =>
        library.extensionClasses(this.fullName, name).map((type) => definitionOf(type, library)),
      );
      members = [...this.staticClasses, ...ofLibraries].flatMap((type) =>
        type.membersNamed(name).filter((member) => member.isExtension),
      );
      this.extensions.set(name, members);
    }
    return members;
  }
}
