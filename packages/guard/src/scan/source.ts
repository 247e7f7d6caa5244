import { type Form, findRegion } from '@codecharter/pathrule-store';
import { findImports, type Import, isImportOf } from './imports.js';
import { blank, familyOf, type Masked, mask } from './mask.js';
import { findPattern } from './pattern.js';

export interface Match {
  readonly line: number;
  /** The whole line, trimmed. */
  readonly lineText: string;
  /** The forbidden thing itself. */
  readonly text: string;
  /** For an import, the name as a whole, which may lie below the forbidden one. */
  readonly imported?: string | undefined;
}

const isWordCharacter = (character = ''): boolean => /[\w$\u00c0-\u1fff\u3040-\ud7ff]/.test(character);

/** What `sync` wrote into an instruction file quotes the rules, and is not a use of what they forbid. */
export function withoutSyncedRegion(path: string, text: string): string {
  const region = /\.mdc?$/i.test(path) ? findRegion(text) : undefined;
  return region?.end === undefined ? text : blank(text, [[region.start, region.end]]);
}

/** A notebook is judged by its cells' source. A fragment of one is source already. */
function notebookSource(text: string): string {
  try {
    const { cells } = JSON.parse(text) as { cells: { source: string | string[] }[] };
    return cells.map(({ source }) => [source].flat().join('')).join('\n');
  } catch {
    return text;
  }
}

/** One state of one file, scanned at most once however many constraints ask. */
export class Source {
  private prepared: string | undefined;
  private masked: Masked | undefined;
  private imports: Import[] | undefined;

  constructor(
    private readonly path: string,
    private readonly content: string,
  ) {}

  private get text(): string {
    if (this.prepared === undefined) {
      const text = withoutSyncedRegion(this.path, this.content.replace(/\r\n?/g, '\n'));
      this.prepared = /\.ipynb$/i.test(this.path) ? notebookSource(text) : text;
    }
    return this.prepared;
  }

  /** Where the text has the form. Forms that are not about one file's text have no matches. */
  async find(form: Form): Promise<Match[]> {
    if (form.kind === 'pattern') return this.located(await findPattern(this.text, form.value, form.flags));
    if (form.kind !== 'text' && form.kind !== 'identifier' && form.kind !== 'import') return [];
    const { value } = form;
    if (form.kind === 'import') {
      const imports = this.importsOf(value, form.allowTypeOnly);
      return this.located(imports.map(({ offset, names }) => ({ offset, text: value, imported: names.at(-1) })));
    }
    const offsets = form.kind === 'text' ? offsetsOf(this.text, value) : this.wordsOf(value);
    return this.located(offsets.map((offset) => ({ offset, text: value })));
  }

  private scanned(): Masked {
    this.masked ??= mask(this.text, familyOf(this.path));
    return this.masked;
  }

  private wordsOf(word: string): number[] {
    if (!this.text.includes(word)) return [];
    const { text } = this.scanned();
    // Elsewhere a dollar sign reads a variable, and is not part of its name.
    const joins = (character: string | undefined): boolean =>
      isWordCharacter(character) && (character !== '$' || familyOf(this.path) === 'script');
    return offsetsOf(text, word).filter(
      (at) => !(joins(word[0]) && joins(text[at - 1])) && !(joins(word.at(-1)) && joins(text[at + word.length])),
    );
  }

  private importsOf(name: string, allowTypeOnly = false): Import[] {
    const family = familyOf(this.path);
    // However a name is reached, its last word is written somewhere. A relative path may take it from the file's own.
    const word = /(\w+)\W*$/.exec(name.replace(/\.[cm]?[jt]sx?$/, ''))?.[1] ?? '';
    if (!this.text.includes(word) && !this.path.includes(word)) return [];
    this.imports ??= findImports(this.scanned(), family, this.path).sort((a, b) => a.offset - b.offset);
    return this.imports.filter((found) => isImportOf(found, name) && !(allowTypeOnly && found.isTypeOnly));
  }

  /** The offsets must ascend. */
  private located(matches: readonly { offset: number; text: string; imported?: string | undefined }[]): Match[] {
    const lines = matches.length > 0 ? this.text.split('\n') : [];
    let line = 0;
    let nextLineStart = 0;
    return matches.map(({ offset, text, imported }) => {
      const first = offset + Math.max(0, text.search(/[^\n]/));
      while (nextLineStart <= first) nextLineStart += (lines[line++]?.length ?? 0) + 1;
      return { line, lineText: lines[line - 1]?.trim() ?? '', text, imported };
    });
  }
}

function offsetsOf(text: string, wanted: string): number[] {
  const offsets: number[] = [];
  for (let at = text.indexOf(wanted); at >= 0; at = text.indexOf(wanted, at + Math.max(1, wanted.length)))
    offsets.push(at);
  return offsets;
}
