// Packs the output of Dump.cs into the format that packages/lang-csharp/src/libraries/table-format.ts describes.
import { brotliCompressSync, constants } from 'node:zlib';
import { Modifier } from '../../packages/model/dist/syntax-kinds.js';

// Larger blocks compress better, but a reader that wants one type has to inflate its neighbours too.
const BLOCK_CHARACTERS = 40_000;

const bits = (names) => names.reduce((sum, name) => sum | Modifier[name], 0);
const compress = (text) => brotliCompressSync(text, { params: { [constants.BROTLI_PARAM_QUALITY]: 10 } });
const isExtension = (member) => member.parameters[0]?.modifiers.includes('This');

class Block {
  #uses = new Map();
  lines = [];
  characters = 0;

  add(type) {
    const line = JSON.stringify(this.#type(type));
    this.characters += line.length;
    return this.lines.push(line);
  }

  text() {
    return [`[${[...this.#uses.keys()].join(',')}]`, ...this.lines].join('\n');
  }

  #use = (use) => {
    const row = [use.form];
    if (use.form === 'named') row.push(use.namespace, use.name, use.typeArguments.map(this.#use));
    if (use.tupleNames) row.push(use.tupleNames);
    if (use.element) row.push(this.#use(use.element), use.rank);
    if (use.index !== undefined) row.push(use.index);
    const key = JSON.stringify(row);
    if (!this.#uses.has(key)) this.#uses.set(key, this.#uses.size);
    return this.#uses.get(key);
  };

  #typeParameter = (parameter) => [
    parameter.name,
    bits(parameter.modifiers),
    parameter.constraintKeywords,
    parameter.constraintTypes.map(this.#use),
  ];

  #parameter = (parameter) =>
    withoutDefaults(2, [
      parameter.name,
      this.#use(parameter.type),
      bits(parameter.modifiers),
      Number(parameter.hasDefaultValue),
    ]);

  #member = (member) =>
    withoutDefaults(4, [
      member.name,
      member.kind,
      bits(member.modifiers),
      this.#use(member.type),
      member.parameters.map(this.#parameter),
      member.typeParameters.map(this.#typeParameter),
      Modifier[member.getter ?? 'None'],
      Modifier[member.setter ?? 'None'],
      Number(member.isInitOnly),
      member.priority,
    ]);

  #type = (type) => [
    type.name,
    type.kind,
    bits(type.modifiers),
    type.typeParameters.map(this.#typeParameter),
    type.baseType ? this.#use(type.baseType) : -1,
    type.interfaces.map(this.#use),
    type.attributes,
    type.members.map(this.#member),
    type.nestedTypes.map(this.#type),
  ];
}

function withoutDefaults(required, row) {
  while (row.length > required && (row.at(-1) === 0 || row.at(-1).length === 0)) row.pop();
  return row;
}

function append(map, key, value) {
  if (!map.has(key)) map.set(key, []);
  map.get(key).push(value);
}

/** `types` are sorted by namespace, name and arity. */
export function pack(types) {
  const blocks = [];
  const directories = new Map();
  for (const type of types) {
    if (!directories.has(type.namespace)) directories.set(type.namespace, { types: [], extensions: new Map() });
    if (blocks.length === 0 || blocks.at(-1).characters > BLOCK_CHARACTERS) blocks.push(new Block());
    const directory = directories.get(type.namespace);
    for (const name of new Set(type.members.filter(isExtension).map((member) => member.name))) {
      append(directory.extensions, name, directory.types.length);
    }
    directory.types.push([type.name, type.typeParameters.length, blocks.length - 1, blocks.at(-1).add(type)]);
  }

  const sections = blocks.map((block) => compress(block.text()));
  const addSection = (value) => sections.push(compress(JSON.stringify(value))) - 1;
  const namespaces = new Map();
  for (const [namespace, directory] of directories) {
    const parts = namespace.split('.');
    for (let length = 0; length < parts.length; length++) {
      const outer = parts.slice(0, length).join('.');
      if (!namespaces.has(outer)) namespaces.set(outer, -1);
    }
    namespaces.set(namespace, addSection([directory.types, [...directory.extensions]]));
  }
  const typeNames = addSection([...new Set(types.map((type) => type.name))].sort());

  let end = 0;
  const sectionEnds = sections.map((section) => {
    end += section.length;
    return end;
  });
  const index = compress(JSON.stringify({ sectionEnds, namespaces: [...namespaces], typeNames }));
  const indexLength = Buffer.alloc(4);
  indexLength.writeUInt32LE(index.length);
  return Buffer.concat([indexLength, index, ...sections]);
}
