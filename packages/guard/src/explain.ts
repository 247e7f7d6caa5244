import { describeConstraint, describeScope } from '@codecharter/pathrule-store';
import type { Violation } from './violations.js';

const MOST_PLACES = 8;
const LONGEST_LINE = 200;

export function describePlace({
  path,
  line,
  lineText,
  finding,
}: Pick<Violation, 'path' | 'line' | 'lineText' | 'finding'>): string {
  const place = [path ?? 'the solution', line].filter((part) => part !== undefined).join(':');
  const text = lineText && (lineText.length > LONGEST_LINE ? `${lineText.slice(0, LONGEST_LINE)}…` : lineText);
  return `${place}${text ? `: ${text}` : ''}${finding ? ` (${finding})` : ''}`;
}

/** Each broken rule in full, with the offending lines and the remedy. */
export function explainViolations(violations: readonly Violation[]): string {
  const rules = new Set(violations.map(({ rule }) => rule));
  const sections = [...rules].map((rule) => {
    const constraints = rule.armed.flatMap((constraint) => {
      const places = violations.filter((violation) => violation.constraint === constraint);
      if (places.length === 0) return [];
      const more = places.length > MOST_PLACES ? [`  and ${places.length - MOST_PLACES} more`] : [];
      return [
        `Forbidden: ${describeConstraint(constraint)}`,
        ...places.slice(0, MOST_PLACES).map((place) => `  ${describePlace(place)}`),
        ...more,
        `Remedy: ${constraint.message}`,
      ];
    });
    return [`Rule "${rule.name}" (${describeScope(rule)}):`, rule.body, '', ...constraints].join('\n');
  });
  return sections.join('\n\n');
}
