import type { TypeParameter, Variable } from '../symbols/definitions.js';
import type { SourceType } from '../symbols/source-type.js';
import type { FileUnit } from './file-unit.js';
import type { NamespaceLevel } from './namespace-level.js';

/** One link in the chain along which a simple name is looked up. Each link brings in one sort of name. */
export class Scope {
  variables: Map<string, Variable> | undefined;
  typeParameters: readonly TypeParameter[] | undefined;
  typeParametersOf: SourceType | undefined;
  membersOf: SourceType | undefined;
  level: NamespaceLevel | undefined;

  /** `type` is the innermost type around, which decides what is accessible. */
  constructor(
    readonly parent: Scope | undefined,
    readonly unit: FileUnit,
    readonly type: SourceType | undefined,
  ) {}

  nested(): Scope {
    return new Scope(this, this.unit, this.type);
  }

  withTypeParameters(typeParameters: readonly TypeParameter[]): Scope {
    const scope = this.nested();
    scope.typeParameters = typeParameters;
    return scope;
  }

  withVariables(variables: readonly Variable[]): Scope {
    const scope = this.nested();
    for (const variable of variables) scope.declare(variable);
    return scope;
  }

  forHeaderOf(type: SourceType): Scope {
    const scope = new Scope(this, this.unit, type);
    scope.typeParametersOf = type;
    return scope;
  }

  forMembersOf(type: SourceType): Scope {
    const scope = this.forHeaderOf(type);
    scope.membersOf = type;
    return scope;
  }

  declare(variable: Variable): void {
    this.variables ??= new Map();
    this.variables.set(variable.name, variable);
  }

  typeParameterNamed(name: string): TypeParameter | undefined {
    const list = this.typeParameters ?? this.typeParametersOf?.typeParameters;
    if (list !== undefined) for (const parameter of list) if (parameter.name === name) return parameter;
    return undefined;
  }
}
