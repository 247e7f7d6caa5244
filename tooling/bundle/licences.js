// Reads and prints the licences of other people's packages.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const LICENCE_FILE = /^(licen[cs]e|copying|notice|third.?party.?notices?)\b/i;
/** Each lets us ship the code under our own licence, given a notice. Any other needs a person's decision. */
const PERMITTED = [
  '0BSD',
  'Apache-2.0',
  'BlueOak-1.0.0',
  'BSD-2-Clause',
  'BSD-3-Clause',
  'CC0-1.0',
  'ISC',
  'MIT',
  'Zlib',
];

const tidy = (text) =>
  text
    .replace(/\r\n?/g, '\n')
    .replace(/[ \t]+$/gm, '')
    .replace(/^\n+|\n+$/g, '');

export function licence(name, expression, text) {
  const ids = String(expression)
    .split(/[()]| AND | OR /)
    .filter(Boolean);
  if (!ids.every((id) => PERMITTED.includes(id))) throw new Error(`${name} has the licence ${expression}.`);
  return { name: `${name} (${expression})`, text: tidy(text) };
}

export function licenceOf({ name, folder, manifest }) {
  const files = readdirSync(folder).filter((file) => LICENCE_FILE.test(file));
  const text = files
    .sort()
    .map((file) => readFileSync(join(folder, file), 'utf8'))
    .join('\n\n');
  const author = manifest.author?.name ?? manifest.author ?? 'not stated';
  const expression = manifest.license ?? manifest.licenses?.[0].type;
  return licence(name, expression, text || `The package has no licence file. Its author: ${author}`);
}

/** Markdown, with each distinct text once. */
export function renderLicences(licences) {
  const namesByText = new Map();
  for (const { name, text } of licences.toSorted((a, b) => (a.name + a.text < b.name + b.text ? -1 : 1)))
    namesByText.set(text, (namesByText.get(text) ?? new Set()).add(name));
  const fence = '````';
  return [...namesByText]
    .map(([text, names]) => `## ${[...names].join(', ')}\n\n${fence}text\n${text}\n${fence}\n`)
    .join('\n');
}
