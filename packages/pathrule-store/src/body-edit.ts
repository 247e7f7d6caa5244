import { invalid } from './errors.js';

/** A change to part of a body, so that the rest need not be sent back, and cannot be altered by accident. */
export type BodyEdit =
  | { readonly op: 'append' | 'prepend'; readonly text: string }
  | { readonly op: 'str_replace'; readonly find: string; readonly replace: string }
  | { readonly op: 'replace_section'; readonly heading: string; readonly body: string };

export function editBody(body: string, edit: BodyEdit): string {
  if (edit.op === 'str_replace') {
    const parts = edit.find === '' ? [] : body.split(edit.find);
    if (parts.length !== 2)
      throw invalid(
        'find_not_unique',
        `The text to find must occur once, and occurs ${Math.max(0, parts.length - 1)} times.`,
      );
    return parts.join(edit.replace);
  }
  if (edit.op !== 'replace_section')
    return edit.op === 'append' ? `${body}\n\n${edit.text}` : `${edit.text}\n\n${body}`;

  const lines = body.split('\n');
  let isCode = false;
  const levels = lines.map((line) => {
    if (/^\s*(```|~~~)/.test(line)) isCode = !isCode;
    return isCode ? 0 : (/^(#{1,6})\s/.exec(line)?.[1]?.length ?? 0);
  });
  const titleOf = (line: string): string => line.replace(/^#+/, '').trim().toLowerCase();
  const start = lines.findIndex((line, index) => levels[index] && titleOf(line) === titleOf(edit.heading));
  if (start < 0) throw invalid('heading_not_found', `The body has no heading "${edit.heading}".`);
  const end = levels.findIndex((level, index) => index > start && level > 0 && level <= (levels[start] ?? 0));
  return [...lines.slice(0, start + 1), '', edit.body.trim(), '', ...(end < 0 ? [] : lines.slice(end))].join('\n');
}
