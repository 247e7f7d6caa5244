import { hashOf } from '@codecharter/files';
import { invalid } from './errors.js';
import { Fields } from './fields.js';
import { normalizeSentence } from './sentences.js';
import type { ConstraintDraft, Form } from './types.js';

const SHORTEST_MESSAGE = 10;
const FORM_KEYS = ['import', 'identifier', 'text', 'pattern', 'ccr', 'location', 'hand_edit'] as const;

/** A constraint as the front matter and approval records spell it. */
export function constraintToData({ sentence, message, form, except, only }: ConstraintDraft): Record<string, unknown> {
  return {
    ...(sentence === undefined ? {} : { sentence: normalizeSentence(sentence) }),
    [form.kind.replace('-', '_')]: 'value' in form ? form.value : true,
    ...(form.kind === 'import' && form.allowTypeOnly ? { allow_type_only: true } : {}),
    ...(form.kind === 'pattern' && form.flags ? { flags: form.flags } : {}),
    ...(only?.length ? { only } : {}),
    ...(except?.length ? { except } : {}),
    message: message.trim().replace(/\s+/g, ' '),
  };
}

export const constraintIdOf = (constraint: ConstraintDraft): string =>
  hashOf(JSON.stringify(constraintToData(constraint))).slice(0, 16);

function readForm(fields: Fields): Form {
  const [key, ...others] = FORM_KEYS.filter((candidate) => fields.has(candidate));
  if (key === undefined || others.length > 0) {
    throw invalid('constraint_form_missing', `A constraint needs exactly one of ${FORM_KEYS.join(', ')}.`);
  }
  if (key === 'location' || key === 'hand_edit') {
    if (!fields.flag(key))
      throw invalid('constraint_form_missing', `"${key}" must be true. To drop the constraint, remove it.`);
    return { kind: key === 'location' ? key : 'hand-edit' };
  }
  const value = fields.text(key);
  if (key === 'import') return { kind: key, value, ...(fields.flag('allow_type_only') ? { allowTypeOnly: true } : {}) };
  if (key === 'pattern') return { kind: key, value, ...(fields.has('flags') ? { flags: fields.text('flags') } : {}) };
  return { kind: key, value };
}

export function constraintFromData(data: unknown): ConstraintDraft {
  const fields = new Fields(data, 'a constraint', [
    ...FORM_KEYS,
    'sentence',
    'message',
    'allow_type_only',
    'flags',
    'only',
    'except',
  ]);
  const message = fields.optionalText('message') ?? '';
  if (message.trim().length < SHORTEST_MESSAGE) {
    throw invalid(
      'constraint_message_too_short',
      `A constraint's message says what to do instead, in at least ${SHORTEST_MESSAGE} characters.`,
    );
  }
  return {
    sentence: fields.optionalText('sentence'),
    message,
    form: readForm(fields),
    except: fields.list('except'),
    only: fields.list('only'),
  };
}
