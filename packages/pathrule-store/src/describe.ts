import type { ConstraintDraft, Form } from './types.js';

function describeForm(form: Form): string {
  switch (form.kind) {
    case 'import':
      return `importing ${form.value}${form.allowTypeOnly ? ' (type imports are allowed)' : ''}`;
    case 'identifier':
      return `the identifier ${form.value}`;
    case 'text':
      return `the text ${JSON.stringify(form.value)}`;
    case 'pattern':
      return `the pattern /${form.value}/${form.flags ?? ''}`;
    case 'ccr':
      return `any finding of the .ccr rule ${form.value}`;
    case 'location':
      return 'creating, changing or deleting a file here';
    case 'hand-edit':
      return 'editing a file here by hand';
  }
}

/** What a constraint forbids, in words that follow "Forbids". */
export function describeConstraint({ form, only, except }: ConstraintDraft): string {
  return [
    describeForm(form),
    only?.length && `only in ${only.join(', ')}`,
    except?.length && `except in ${except.join(', ')}`,
  ]
    .filter(Boolean)
    .join(', ');
}
