/** A body as one line of words, so that wrapping, list markers and line ends make no difference. */
interface Prose {
  readonly text: string;
  /** Offsets at which a sentence begins. */
  readonly sentenceStarts: readonly number[];
  /** Offsets at which a line begins. People leave the full stop off a line that stands alone. */
  readonly lineStarts: readonly number[];
}

const BLOCK_MARKER = /^(?:[-*+•]|\d+[.)]|#{1,6})\s+/;
const SENTENCE_END = /(?<!\b(?:e\.g|i\.e|etc|vs|z\. ?B))[.!?。]["'”’)*_]* /g;

function toProse(body: string): Prose {
  let text = '';
  let startsBlock = true;
  const sentenceStarts = new Set<number>();
  const lineStarts: number[] = [];
  for (const raw of body
    .normalize('NFC')
    .replace(/<!--[\s\S]*?-->/g, '')
    .split(/\r\n?|\n/)) {
    const line = raw.replace(/^[\s>]+/, '').trimEnd();
    if (line !== '') {
      if (startsBlock || BLOCK_MARKER.test(line)) sentenceStarts.add(text.length);
      lineStarts.push(text.length);
      text += `${line.replace(BLOCK_MARKER, '').replace(/\s+/g, ' ')} `;
    }
    startsBlock = line === '' || line.startsWith('#');
  }
  for (const end of text.matchAll(SENTENCE_END)) sentenceStarts.add(end.index + end[0].length);
  return { text, sentenceStarts: [...sentenceStarts.add(text.length)].sort((a, b) => a - b), lineStarts };
}

export const normalizeSentence = (sentence: string): string => toProse(sentence).text.trim();

/** The sentences of a body, for a person to pick from. */
export function sentencesOf(body: string): string[] {
  const { text, sentenceStarts } = toProse(body);
  return sentenceStarts.slice(0, -1).map((start, index) => text.slice(start, sentenceStarts[index + 1]).trim());
}

/** Whether the body has the sentence as a whole. Words put before it or after it make it another sentence. */
export function hasSentence(body: string, sentence: string): boolean {
  const { text, sentenceStarts, lineStarts } = toProse(body);
  const wanted = `${normalizeSentence(sentence)} `;
  const boundaries = new Set([...sentenceStarts, ...lineStarts]);
  return (
    wanted !== ' ' &&
    [...boundaries].some((start) => text.startsWith(wanted, start) && boundaries.has(start + wanted.length))
  );
}

/** The whole sentence that a quotation is taken from, or undefined if it is not in the body. */
export function completeSentence(body: string, quotation: string): string | undefined {
  const wanted = normalizeSentence(quotation);
  if (hasSentence(body, wanted)) return wanted;
  const { text, sentenceStarts } = toProse(body);
  const at = wanted === '' ? -1 : text.indexOf(wanted);
  if (at < 0) return undefined;
  const start = sentenceStarts.findLast((offset) => offset <= at);
  return text
    .slice(
      start,
      sentenceStarts.find((offset) => offset >= at + wanted.length),
    )
    .trim();
}
