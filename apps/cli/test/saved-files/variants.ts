import type { Format } from './formats.js';

type Save = (text: string) => string | Uint8Array;

const utf16be = (text: string) => Buffer.from(text, 'utf16le').swap16();
const crlf = (text: string) => text.replaceAll('\n', '\r\n');

/** A file that is rewritten must come out as the clean one would, saved in the same way. */
export const ENCODINGS: Readonly<Record<string, Save>> = {
  'UTF-8 with BOM': (text) => `\ufeff${text}`,
  'UTF-16 LE': (text) => Buffer.from(`\ufeff${crlf(text)}`, 'utf16le'),
  'UTF-16 BE': (text) => utf16be(`\ufeff${text}`),
  'Windows-1252': (text) => Buffer.from(text.replaceAll('–', '\x96'), 'latin1'),
  CRLF: crlf,
  'lone CR': (text) => text.replaceAll('\n', '\r'),
};

const otherCase = (word: string) => (word === word.toUpperCase() ? word.toLowerCase() : word.toUpperCase());
const inCase = (text: string, words: RegExp | undefined) => (words ? text.replace(words, otherCase) : text);

/** Each applies to the formats whose text it changes. */
export const SPELLINGS: Readonly<Record<string, (text: string, format: Format) => string>> = {
  tabs: (text) => text.replace(/(?<=^ ?) {2}(?: {2})*(?! )/gm, (indent) => '\t'.repeat(indent.length / 2)),
  'trailing spaces': (text) => text.replaceAll('\n', '  \n'),
  'trailing tabs': (text) => text.replaceAll('\n', '\t\n'),
  'no last line end': (text) => text.trimEnd(),
  'keys in another case': (text, { keys }) => inCase(text, keys),
  'values in another case': (text, { values }) => inCase(text, values),
  'paths in another case': (text) => text.replaceAll('src/ledger/', 'SRC/Ledger/'),
  backslashes: (text, { file }) =>
    text.replaceAll('src/ledger/', /\.(json|slnf)$/.test(file) ? 'src\\\\ledger\\\\' : 'src\\ledger\\'),
};

const conflict = (lines: string) => `<<<<<<< HEAD\n${lines}=======\n${lines}>>>>>>> topic\n`;

export const CONFLICTS: Readonly<Record<string, (text: string) => string>> = {
  'a merge conflict in the second line': (text) => text.replace(/(?<=\n).*\n/, conflict),
  'a merge conflict in the last line': (text) => text.replace(/.*\n$/, conflict),
};
