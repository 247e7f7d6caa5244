import { KINDS, PRIORITIES, STATUSES } from '@codecharter/engine/requirements';
import { Flags } from '@oclif/core';

export const kindFlag = Flags.option({ options: KINDS, description: 'The kind of requirement' })();
export const priorityFlag = Flags.option({ options: PRIORITIES, description: 'How much it matters' })();

export const filterFlags = {
  id: Flags.string({ description: 'An id, or the start of ids and a *', helpValue: '<id>' }),
  status: Flags.option({
    options: [...STATUSES, 'stale', 'awaiting'] as const,
    description: 'A status; or with a stale pin; or waiting for a person',
  })(),
  kind: kindFlag,
  priority: priorityFlag,
  contract: Flags.boolean({ allowNo: true, description: 'Whether it is a contract' }),
  section: Flags.string({ description: 'A part of the headings above it', helpValue: '<text>' }),
};
