import { compareOrdinal, groupBy } from '@codecharter/files';
import { Modifier, type TypeModel } from '@codecharter/model';
import { type Candidate, listOf, quote } from './candidate.js';

const FEWEST_MEMBERS = 4;

interface Family {
  /** How a rule names the shared supertype. */
  readonly supertype: string;
  readonly isInterface: boolean;
  readonly members: readonly TypeModel[];
  readonly suffix: string;
}

const wordsOf = ({ name }: TypeModel): string[] => name.split(/(?=\p{Lu}\p{Ll})/u);

/** The longest run of whole words that all the names end in, and that leaves each something of its own. */
function sharedSuffix(members: readonly TypeModel[]): string {
  const names = members.map((member) => wordsOf(member).slice(1).reverse());
  const [first = []] = names;
  const length = first.findIndex((word, index) => names.some((words) => words[index] !== word));
  return first
    .slice(0, length < 0 ? first.length : length)
    .reverse()
    .join('');
}

/** Families of classes with one base class or interface, whose names all end alike. */
export function namingCandidates(types: readonly TypeModel[]): Candidate[] {
  const concrete = types.filter((type) => type.entityKind === 'Class' && !type.has(Modifier.Abstract));
  const links = concrete.flatMap((type) => [
    ...type.baseClasses.map(({ name }) => ({ type, name, isInterface: false })),
    ...type.allInterfaces.map(({ name }) => ({ type, name, isInterface: true })),
  ]);
  const named = new Set(types.flatMap((type) => type.baseList.map((entry) => entry.type.name)));
  const families = [...groupBy(links, ({ name, isInterface }) => `${isInterface} ${name}`).values()]
    .flatMap((group): Family[] => {
      const { name: supertype = '', isInterface = false } = group[0] ?? {};
      const members = [...new Set(group.map(({ type }) => type))];
      const suffix =
        named.has(supertype) && new Set(members.map(({ name }) => name)).size >= FEWEST_MEMBERS
          ? sharedSuffix(members)
          : '';
      return suffix.length > 2 ? [{ supertype, isInterface, members, suffix }] : [];
    })
    .sort(
      (a, b) =>
        b.members.length - a.members.length ||
        Number(b.supertype.endsWith(b.suffix)) - Number(a.supertype.endsWith(a.suffix)) ||
        compareOrdinal(a.supertype, b.supertype),
    );

  // A family within a larger one adds nothing, unless it asks for more.
  const kept: Family[] = [];
  for (const family of families) {
    const isCovered = kept.some(
      ({ suffix, members }) =>
        suffix.endsWith(family.suffix) && family.members.every((member) => members.includes(member)),
    );
    if (!isCovered) kept.push(family);
  }
  return kept.map(candidateFor);
}

function candidateFor({ supertype, isInterface, members, suffix }: Family): Candidate {
  const relation = isInterface ? 'implement' : 'derive from';
  return {
    kind: 'naming',
    name: `${supertype} classes end in ${suffix}`,
    language: members[0]?.project?.info.language ?? '',
    severity: 'warn',
    category: 'Naming',
    recommendation: `End the class's name in ${suffix}, as the others do.`,
    message: `{t.Name} does not end in ${suffix}`,
    query: `from t in Types
where t.Kind == "Class" && !t.IsAbstract && !t.IsInTestProject
where !t.Name.EndsWith(${quote(suffix)}) && t.${isInterface ? 'Implements' : 'DerivesFrom'}(${quote(supertype)})
select t`,
    evidence: `All ${members.length} classes that ${relation} ${supertype} end in ${suffix}, such as ${listOf(
      members.slice(0, 2).map(({ name }) => name),
      'and',
    )}.`,
    support: members.length,
  };
}
