import { Modifier, type NamespaceSymbol } from '@codecharter/model';
import type { Library } from '../../libraries/library.js';
import type { Member, TypeDefinition } from '../symbols/definitions.js';
import { definitionOf } from '../symbols/library-symbols.js';
import { NONE } from '../symbols/types.js';
import type { Assembly } from './assembly.js';

/** Lets projects that see a namespace alike share it, with all that has been looked up in it. */
export class NamespacePool {
  private readonly symbols = new Map<string, NamespaceSymbol>();
  private readonly namespaces = new Map<string, Namespace>();

  get(fullName: string, assemblies: readonly Assembly[], libraries: readonly Library[]): Namespace {
    const key = [
      fullName,
      ...libraries.map(({ id }) => id),
      '',
      ...assemblies.map(({ project }) => project.info.id),
    ].join('\n');
    let namespace = this.namespaces.get(key);
    if (namespace === undefined) {
      const symbol = this.symbols.get(fullName) ?? { symbolKind: 'namespace', fullName };
      this.symbols.set(fullName, symbol);
      namespace = new Namespace(symbol, assemblies, libraries, this);
      this.namespaces.set(key, namespace);
    }
    return namespace;
  }
}

/** A namespace as one project sees it: merged over the assemblies and libraries that declare it. */
export class Namespace {
  readonly form = 'namespace';
  readonly fullName: string;
  private readonly children = new Map<string, Namespace | null>();
  private readonly extensions = new Map<string, readonly Member[]>();
  private sourceTypes: ReadonlyMap<string, readonly TypeDefinition[]> | undefined;
  private staticClasses: readonly TypeDefinition[] | undefined;

  constructor(
    readonly symbol: NamespaceSymbol,
    private readonly assemblies: readonly Assembly[],
    private readonly libraries: readonly Library[],
    private readonly pool: NamespacePool,
  ) {
    this.fullName = symbol.fullName;
  }

  child(name: string): Namespace | undefined {
    let child = this.children.get(name);
    if (child === undefined) {
      const fullName = this.fullName ? `${this.fullName}.${name}` : name;
      const assemblies = this.assemblies.filter((assembly) => assembly.typesIn(fullName));
      const libraries = this.libraries.filter((library) => library.hasNamespace(fullName));
      const exists = name !== '' && assemblies.length + libraries.length > 0;
      child = exists ? this.pool.get(fullName, assemblies, libraries) : null;
      this.children.set(name, child);
    }
    return child ?? undefined;
  }

  descendant(dottedName: string): Namespace | undefined {
    if (dottedName === '') return this;
    return dottedName.split('.').reduce<Namespace | undefined>((outer, name) => outer?.child(name), this);
  }

  private get declaredInSource(): ReadonlyMap<string, readonly TypeDefinition[]> {
    if (this.sourceTypes === undefined) {
      const merged = new Map<string, readonly TypeDefinition[]>();
      for (const assembly of this.assemblies) {
        assembly.typesIn(this.fullName)?.forEach((types, name) => {
          merged.set(name, merged.get(name)?.concat(types) ?? types);
        });
      }
      this.sourceTypes = merged;
    }
    return this.sourceTypes;
  }

  /** Of any arity and accessibility: the project's own first, then those of other projects, then the libraries'. */
  typesNamed(name: string): readonly TypeDefinition[] {
    let types = this.declaredInSource.get(name) ?? NONE;
    for (const library of this.libraries) {
      const found = library.typesNamed(this.fullName, name);
      if (found.length > 0) types = types.concat(found.map((type) => definitionOf(type, library)));
    }
    return types;
  }

  extensionsNamed(name: string): readonly Member[] {
    let members = this.extensions.get(name);
    if (members === undefined) {
      this.staticClasses ??= [...this.declaredInSource.values()]
        .flat()
        .filter((type) => type.modifiers & Modifier.Static);
      const classes = [...this.staticClasses];
      for (const library of this.libraries) {
        for (const type of library.extensionClasses(this.fullName, name)) classes.push(definitionOf(type, library));
      }
      members = NONE;
      for (const type of classes) {
        const named = type.membersNamed(name);
        if (named.length > 0) members = members.concat(named.filter((member) => member.isExtension));
      }
      this.extensions.set(name, members);
    }
    return members;
  }
}
