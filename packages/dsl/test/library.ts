import type { Schema, SchemaMember, SchemaType } from '../src/index.js';
import { type CompiledRule, compileRule, type Evaluation, type ParameterValue, type Reach } from '../src/index.js';

export interface Book {
  readonly title: string;
  readonly pages: number;
  readonly tags: readonly string[];
  readonly shelf: string;
  readonly sequel?: Book;
}

function member<Self>(name: string, type: string, get: SchemaMember<Self>['get'], more = {}): SchemaMember<Self> {
  return { name, type, get, description: `The ${name}.`, reach: 'file' as Reach, ...more };
}

const book: SchemaType<Book> = {
  name: 'Book',
  description: 'A book.',
  display: ({ title }) => `«${title}»`,
  members: [
    member('Title', 'string', ({ title }) => title),
    member('Pages', 'int', ({ pages }) => pages),
    member('IsLong', 'bool', ({ pages }) => pages > 200),
    member('Size', 'string', ({ pages }) => (pages > 200 ? 'Long' : 'Short'), { values: ['Long', 'Short'] }),
    member('Tags', 'string[]', ({ tags }) => tags),
    member('Labels', 'Labels', ({ tags }) => ({ tags })),
    member('Shelf', 'Shelf', ({ shelf }) => ({ path: shelf })),
    member('Sequel', 'Book?', ({ sequel }) => sequel, { reach: 'declarations' }),
    member('Broken', 'int', () => JSON.parse('{')),
    member('HasTag', 'bool', ({ tags }, tag: string) => tags.includes(tag), {
      parameters: [{ name: 'tag', type: 'string', values: ['old', 'new', 'poem'] }],
    }),
  ],
};

const shelf: SchemaType<{ path: string }> = {
  name: 'Shelf',
  description: 'A shelf.',
  display: ({ path }) => `shelf ${path}`,
  asText: ({ path }) => path,
  equalsText: ({ path }, text) => path === text || path.endsWith(`.${text}`),
  identity: ({ path }) => path,
  members: [
    member('IsWithin', 'bool', ({ path }, name: string) => `${path}.`.startsWith(`${name}.`), {
      parameters: [{ name: 'name', type: 'string', refersTo: 'namespace' }],
    }),
  ],
};

const labels: SchemaType<{ tags: readonly string[] }> = {
  name: 'Labels',
  description: 'The tags, as an object.',
  display: () => 'labels',
  asCollection: { element: 'string', get: ({ tags }) => tags },
  members: [member('First', 'string', () => 'own')],
};

export const schema: Schema<readonly Book[]> = {
  roots: [{ name: 'Books', element: 'Book', description: 'Every book.', reach: 'file', get: (books) => books }],
  types: [book, shelf, labels],
};

const dune: Book = { title: 'Dune', pages: 400, tags: ['old', 'new'], shelf: 'Hall.Top' };
export const books: readonly Book[] = [
  { title: 'Emma', pages: 300, tags: ['old'], shelf: 'Hall.Top', sequel: dune },
  { title: 'Ariel', pages: 80, tags: [], shelf: 'Hallway' },
  dune,
  { title: 'Beowulf', pages: 80, tags: ['poem', 'old'], shelf: 'Attic' },
];

export function compile(text: string): CompiledRule<readonly Book[]> {
  const { rule, diagnostics } = compileRule(text, schema);
  if (!rule) throw new Error(`${text}: ${diagnostics.map(({ message }) => message).join(' ')}`);
  return rule;
}

interface Options {
  readonly model?: readonly Book[];
  readonly parameters?: Record<string, ParameterValue>;
  readonly stepBudget?: number;
}

export function evaluate(text: string, options: Options = {}): Evaluation {
  return compile(text)
    .start({ model: books, stepBudget: 1e7, ...options })
    .evaluate();
}

/** The matches, with books as their titles. Fails on a fault. */
export function valuesOf(text: string, options: Options = {}): unknown[] {
  const { matches, faults } = evaluate(text, options);
  if (faults[0]) throw new Error(`${text}: ${faults[0].message}`);
  return matches.map(({ value }) => (value as Partial<Book>).title ?? value);
}
