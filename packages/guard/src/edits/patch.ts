import type { Chunk, Edit } from './edit.js';

const HEADER = /^\*\*\* (Add File|Update File|Delete File|Move to): *(.+)$/;

export const isPatch = (text: string): boolean => /^[ \t]*\*\*\* (?:Add|Update|Delete) File:/m.test(text);

/** Reads the `*** Begin Patch` format of Codex, Cursor and Copilot, as leniently as they do. */
export function parsePatch(patch: string): Edit[] {
  const sections: { verb: string; path: string; lines: string[] }[] = [];
  let isOpen = false;
  for (const line of patch.split(/\r?\n/)) {
    const [, verb, path] = HEADER.exec(line.trim()) ?? [];
    if (verb && path) sections.push({ verb, path, lines: [] });
    else if (isOpen && line.trim() !== '*** End Patch') sections.at(-1)?.lines.push(line);
    isOpen = verb !== undefined || (isOpen && line.trim() !== '*** End Patch');
  }
  return sections.flatMap(({ verb, path, lines }, index): Edit[] => {
    if (verb === 'Delete File') return [{ path, change: { kind: 'delete' } }];
    if (verb === 'Add File') return [{ path, change: { kind: 'write', text: addedText(lines) } }];
    const move: Edit[] =
      verb === 'Move to' ? [{ path, change: { kind: 'move', from: sections[index - 1]?.path ?? path } }] : [];
    const chunks = toChunks(lines);
    return chunks.length === 0 ? move : [...move, { path, change: { kind: 'patch', chunks } }];
  });
}

const linesOf = (lines: readonly string[], marks: string): string[] =>
  lines.filter((line) => marks.includes(line[0] ?? ' ')).map((line) => line.slice(1));

export const addedText = (lines: readonly string[]): string =>
  linesOf(lines, '+')
    .map((line) => `${line}\n`)
    .join('');

export const removedText = (lines: readonly string[]): string => linesOf(lines, '-').join('\n');

function toChunks(lines: readonly string[]): Chunk[] {
  const chunks: { anchor: string | undefined; lines: string[]; isAtEnd: boolean }[] = [
    { anchor: undefined, lines: [], isAtEnd: false },
  ];
  for (const line of lines) {
    const current = chunks.at(-1);
    if (line.startsWith('@@')) chunks.push({ anchor: line.slice(2).trim() || undefined, lines: [], isAtEnd: false });
    else if (current && line.trim() === '*** End of File') current.isAtEnd = true;
    else current?.lines.push(/^[ +-]/.test(line) || line === '' ? line : ` ${line}`);
  }
  for (const chunk of chunks) while (chunk.lines.at(-1) === '') chunk.lines.pop();
  return chunks.filter((chunk) => chunk.anchor !== undefined || chunk.lines.length > 0);
}

const PASSES: readonly ((line: string) => string)[] = [
  (line) => line,
  (line) => line.trimEnd(),
  (line) => line.trim(),
  (line) =>
    line
      .trim()
      .replace(/[\u2010-\u2015\u2212]/g, '-')
      .replace(/[\u2018-\u201b]/g, "'")
      .replace(/[\u201c-\u201f]/g, '"')
      .replace(/[\u00a0\u2002-\u200a\u202f\u205f\u3000]/g, ' '),
];

function seek(lines: readonly string[], wanted: readonly string[], from: number): number {
  for (const fold of PASSES) {
    const folded = wanted.map(fold);
    for (let at = from; at + wanted.length <= lines.length; at++) {
      if (folded.every((line, index) => line === fold(lines[at + index] ?? ''))) return at;
    }
  }
  return -1;
}

/** The patched text, or undefined if a chunk's old lines are not there. */
export function applyChunks(text: string, chunks: readonly Chunk[]): string | undefined {
  let lines = text.split('\n');
  if (lines.at(-1) === '') lines.pop();
  let from = 0;
  for (const chunk of chunks) {
    if (chunk.anchor !== undefined) {
      from = seek(lines, [chunk.anchor], from) + 1;
      if (from === 0) return undefined;
    }
    const [old, fresh] = [linesOf(chunk.lines, ' -'), linesOf(chunk.lines, ' +')];
    if (old.length === 0) {
      lines = lines.concat(fresh);
      continue;
    }
    const at = seek(lines, old, chunk.isAtEnd ? Math.max(0, lines.length - old.length) : from);
    if (at < 0) return undefined;
    lines = lines.slice(0, at).concat(fresh, lines.slice(at + old.length));
    from = at + fresh.length;
  }
  return `${lines.join('\n')}\n`;
}
