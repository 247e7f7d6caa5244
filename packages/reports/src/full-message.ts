import type { Finding } from '@codecharter/analysis';

const MOST_NAMED = 3;

/** A finding's message, and a line for each requirement that it breaks. */
export function fullMessage({ message, requirements = [] }: Finding): string {
  const others = requirements.length - MOST_NAMED;
  return [
    message,
    ...requirements.slice(0, MOST_NAMED).map(({ id, criterion, title }) => `Breaks ${criterion} of ${id}: ${title}`),
    ...(others > 0 ? [`Breaks ${others} more`] : []),
  ].join('\n');
}
