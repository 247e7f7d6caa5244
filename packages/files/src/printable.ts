const CONTROL = /\r\n|[^\P{Cc}\n\t]|[\p{Bidi_Control}\u2028\u2029]/gu;
/** GitHub Actions and Azure Pipelines obey `::error::`, `##[error]` and `##vso[task…]` in a job's log. */
const LOG_COMMAND = /:(?=:)(?<=^[^\S\n]*:)|#(?=#(?:vso)?\[)/gm;

const spelledOut = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/**
 * Spells out the characters that command a terminal or a CI runner, or reorder the text around them. Tabs and line
 * breaks stay. The spelling is JSON's, so JSON keeps its meaning.
 */
export function printable(text: string): string {
  return text
    .replace(CONTROL, (found) => (found === '\r\n' ? '\n' : spelledOut(found)))
    .replace(LOG_COMMAND, spelledOut);
}
