import type { LibraryMember, LibraryTypeParameter, LibraryTypeUse } from './library.js';
import type { MemberRow, TypeParameterRow, TypeRow, UseRow } from './table-format.js';

export const NONE: readonly never[] = [];

export function at<T>(items: readonly T[], position: number): T {
  const item = items[position];
  if (item === undefined) throw new Error('A signature table is damaged. Reinstall @codecharter/lang-csharp.');
  return item;
}

/** A run of neighbouring types, which share one pool of type uses. */
export class Block {
  private readonly lines: readonly string[];
  private readonly useRows: readonly UseRow[];
  private readonly uses: (LibraryTypeUse | undefined)[];

  constructor(text: string) {
    this.lines = text.split('\n');
    this.useRows = JSON.parse(at(this.lines, 0));
    this.uses = new Array(this.useRows.length);
  }

  typeRow(line: number): TypeRow {
    return JSON.parse(at(this.lines, line));
  }

  readonly use = (position: number): LibraryTypeUse => {
    const use = this.uses[position] ?? this.decodeUse(at(this.useRows, position));
    this.uses[position] = use;
    return use;
  };

  readonly typeParameter = ([name, modifiers, constraintKeywords, types]: TypeParameterRow): LibraryTypeParameter => ({
    name,
    modifiers,
    constraintKeywords,
    constraintTypes: types.map(this.use),
  });

  readonly member = (row: MemberRow): LibraryMember => {
    const [name, kind, modifiers, type, parameters, typeParameters, getter = 0, setter = 0, isInitOnly, priority = 0] =
      row;
    return {
      kind,
      name,
      modifiers,
      type: this.use(type),
      typeParameters: typeParameters?.map(this.typeParameter) ?? NONE,
      parameters:
        parameters?.map(([name, type, modifiers = 0, hasDefaultValue]) => ({
          name,
          type: this.use(type),
          modifiers,
          hasDefaultValue: hasDefaultValue === 1,
        })) ?? NONE,
      getter,
      setter,
      isInitOnly: isInitOnly === 1,
      priority,
    };
  };

  private decodeUse(row: UseRow): LibraryTypeUse {
    switch (row[0]) {
      case 'named': {
        const [form, namespace, name, typeArguments, tupleNames] = row;
        const use = { form, namespace, name, typeArguments: typeArguments.map(this.use) };
        return tupleNames ? { ...use, tupleNames: tupleNames.map((element) => element || undefined) } : use;
      }
      case 'array':
      case 'pointer':
        return { form: row[0], element: this.use(row[1]), rank: row[2] };
      case 'typeParameter':
      case 'methodTypeParameter':
        return { form: row[0], index: row[1] };
      default:
        return { form: row[0] };
    }
  }
}
