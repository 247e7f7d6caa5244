export interface Heading {
  readonly level: number;
  readonly title: string;
  readonly start: number;
  readonly end: number;
}

/** The headings of a Markdown text, without those in code blocks. */
export function headingsIn(text: string): Heading[] {
  const headings: Heading[] = [];
  let fence: string | undefined;
  for (const { 0: line, 1: marks = '', 2: title = '', index: start } of text.matchAll(
    /^ {0,3}(`{3,}|~{3,}|#{1,6} )(.*)$/gm,
  )) {
    if (marks[0] !== '#') fence = fence === undefined ? marks : marks.startsWith(fence) ? undefined : fence;
    else if (fence === undefined) headings.push({ level: marks.length - 1, title, start, end: start + line.length });
  }
  return headings;
}
