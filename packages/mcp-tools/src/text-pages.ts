import { UserError } from '@codecharter/files';

interface Section {
  readonly title: string;
  /** 0 for what comes before the first heading. */
  readonly depth: number;
  text: string;
}

function sectionsOf(markdown: string): Section[] {
  let current: Section = { title: '', depth: 0, text: '' };
  const sections = [current];
  let isInCode = false;
  for (const line of markdown.split(/(?<=\n)/)) {
    if (line.startsWith('```')) isInCode = !isInCode;
    const [, marks, title] = (!isInCode && /^(#+) (.*)/.exec(line)) || [];
    if (marks && title) {
      current = { title: title.replaceAll('`', ''), depth: marks.length, text: '' };
      sections.push(current);
    }
    // The padding of tables costs tokens and says nothing.
    current.text += !isInCode && line.startsWith('|') ? line.replace(/ {2,}/g, ' ').replace(/-{4,}/g, '---') : line;
  }
  return sections;
}

const titlesOf = (sections: readonly Section[]): string[] =>
  sections.filter(({ depth }) => depth > 1).map(({ title }) => title);

function under(heading: string, sections: readonly Section[]): Section[] {
  let openDepth = Infinity;
  const found = sections.filter(({ title, depth }) => {
    if (depth <= openDepth) openDepth = title.toLowerCase() === heading.trim().toLowerCase() ? depth : Infinity;
    return openDepth !== Infinity;
  });
  if (found.length > 0) return found;
  throw new UserError({
    code: 'unknown-section',
    message: `There is no section "${heading}".`,
    remedy: `Use one of: ${titlesOf(sections).join('; ')}.`,
  });
}

/** One page of a Markdown text, or of one of its sections. Pages break at headings. */
export function pagesOf(
  markdown: string,
  wanted: { section?: string | undefined; page: number; mostCharacters: number },
): { page: number; pageCount: number; sections?: string[]; text: string } {
  const all = sectionsOf(markdown);
  const pages = [''];
  for (const { text } of wanted.section ? under(wanted.section, all) : all) {
    const last = pages.pop() ?? '';
    pages.push(...(last !== '' && last.length + text.length > wanted.mostCharacters ? [last, text] : [last + text]));
  }
  const text = pages[wanted.page - 1];
  if (text === undefined)
    throw new UserError({
      code: 'no-such-page',
      message: `There is no page ${wanted.page}.`,
      remedy: `The last is ${pages.length}.`,
    });
  return { page: wanted.page, pageCount: pages.length, ...(pages.length > 1 && { sections: titlesOf(all) }), text };
}
