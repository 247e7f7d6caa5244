import { compareOrdinal, refuseNewerFormat, UserError } from '@codecharter/files';
import { idKey, STATUSES, type Status } from './requirement.js';

export const PIN_FILE = '.codecharter/requirements.pins.json';
const FORMAT_VERSION = 1;

export interface Signature {
  readonly by: string;
  /** ISO 8601. */
  readonly at: string;
  readonly note?: string | undefined;
}

export interface PinnedCode {
  readonly name: string;
  readonly hash: string;
  /** The hash without the symbol's own name, by which it is found after a rename. */
  readonly shape: string;
}

/** All that a decision rested on. Equal bases mean that it still holds. */
export interface Basis {
  readonly text: string;
  readonly criteria: string;
  readonly parents: readonly { readonly name: string; readonly hash: string }[];
  readonly code: readonly PinnedCode[];
  /** Only for a criterion. */
  readonly tests?: readonly PinnedCode[];
}

export interface Verification extends Signature, Basis {
  readonly id: string;
  readonly outcome: 'passed' | 'failed';
  /** The hash of the test results, or of the person's words. */
  readonly evidence: string;
}

/** What is recorded about one requirement. */
export interface Pin {
  readonly id: string;
  readonly status: Status;
  readonly requested?: Signature | undefined;
  readonly declined?: Signature | undefined;
  readonly accepted?: (Signature & Basis) | undefined;
  readonly retired?: Signature | undefined;
  /** `drift` stands for the state that was looked at, so that a later change is not covered by it. */
  readonly acknowledged?: (Signature & { readonly drift: string }) | undefined;
  readonly verified?: readonly Verification[] | undefined;
}

/** By `idKey`. */
export type Pins = ReadonlyMap<string, Pin>;

type Check = (value: unknown) => boolean;
const isText: Check = (value) => typeof value === 'string';
const optional =
  (check: Check): Check =>
  (value) =>
    value === undefined || check(value);
const listOf =
  (check: Check): Check =>
  (value) =>
    Array.isArray(value) && value.every(check);
const oneOf =
  (choices: readonly unknown[]): Check =>
  (value) =>
    choices.includes(value);
const record = (fields: Readonly<Record<string, Check>>): Check => {
  const entries = Object.entries(fields);
  return (value) =>
    typeof value === 'object' && value !== null && entries.every(([key, check]) => check(Reflect.get(value, key)));
};

const signature = { by: isText, at: isText, note: optional(isText) };
const isCode = listOf(record({ name: isText, hash: isText, shape: isText }));
const basis = {
  text: isText,
  criteria: isText,
  parents: listOf(record({ name: isText, hash: isText })),
  code: isCode,
  tests: optional(isCode),
};
const verification = { ...signature, ...basis, id: isText, outcome: oneOf(['passed', 'failed']), evidence: isText };
const hasPinFields = record({
  id: isText,
  status: oneOf(STATUSES),
  requested: optional(record(signature)),
  declined: optional(record(signature)),
  accepted: optional(record({ ...signature, ...basis })),
  retired: optional(record(signature)),
  acknowledged: optional(record({ ...signature, drift: isText })),
  verified: optional(listOf(record(verification))),
});
const isPin = (value: unknown): value is Pin =>
  hasPinFields(value) && ((value as Pin).status !== 'accepted' || (value as Pin).accepted !== undefined);

/** A damaged file is a `UserError`: reading it as empty would hide every stale pin. */
export function parsePins(text: string | undefined): Pins {
  const pins = new Map<string, Pin>();
  if (text === undefined) return pins;
  const refuse = (offset: number, message: string, remedy = 'Restore the file from git.'): never => {
    const line = text.slice(0, Math.max(0, offset)).split('\n').length;
    throw new UserError({ code: 'invalid-pins', file: PIN_FILE, line, message, remedy });
  };
  let content: { version?: unknown; requirements?: unknown } | null;
  try {
    content = JSON.parse(text);
  } catch (error) {
    const conflict = text.search(/^<{7}/m);
    if (conflict >= 0)
      refuse(conflict, 'A merge conflict is left here.', 'Keep either side; what no longer fits will show as stale.');
    return refuse(Number(/position (\d+)/.exec(String(error))?.[1] ?? 0), 'This is not valid JSON.');
  }
  refuseNewerFormat(content?.version, FORMAT_VERSION, { file: PIN_FILE });
  if (content?.version !== FORMAT_VERSION || !Array.isArray(content.requirements))
    return refuse(0, 'This is not a pin file.');
  for (const entry of content.requirements) {
    const id = String(entry?.id);
    if (!isPin(entry)) return refuse(text.indexOf(`"${id}"`), `The entry for ${id} is damaged.`);
    if (pins.has(idKey(id))) refuse(text.lastIndexOf(`"id": "${id}"`), `${id} has two entries.`, 'Remove one of them.');
    pins.set(idKey(id), entry);
  }
  return pins;
}

/** Sorted, with one symbol on a line, so that a diff shows what was accepted anew. */
export function formatPins(pins: Pins): string {
  const requirements = [...pins].sort(([a], [b]) => compareOrdinal(a, b)).map(([, pin]) => pin);
  const json = JSON.stringify({ version: FORMAT_VERSION, requirements }, undefined, 2);
  return `${json.replace(/\{\n +"name": [^\n]*(?:\n +"\w+": [^\n]*)+\n +\}/g, (entry) => entry.replace(/\n +/g, ' '))}\n`;
}
