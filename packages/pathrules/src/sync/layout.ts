import { findClient } from '@codecharter/clients';
import { folderOf, groupBy, joinPath } from '@codecharter/files';
import { baseOf, escapeGlob, type IndexedRule, rootedGlobs, slugOf } from '@codecharter/pathrule-store';
import { renderRule } from '../delivery.js';

/** What is on the disk, as far as it decides where rules go. */
export interface Surroundings {
  /** The existing folder that is nearest to a rule's path. */
  folderFor(rule: IndexedRule): string;
  isFile(path: string): boolean;
  /** Each `AGENTS.md`, `CLAUDE.md` and `GEMINI.md` that holds people's text, with that text. */
  readonly written: ReadonlyMap<string, string>;
  /** Whether a file is the `AGENTS.md` beside it under another name. */
  isAlias(path: string): boolean;
  readonly geminiReadsAgentsFile: boolean;
}

export interface Compiled {
  readonly region: string;
  /** Only for a file that is all ours. */
  readonly frontMatter?: string | undefined;
}

const IMPORT = '@AGENTS.md';

const render = (rules: readonly IndexedRule[]): string => ['## Path rules', ...rules.map(renderRule)].join('\n\n');

/** Decides which file carries which rule, so that each client gets each rule once. */
class Layout {
  readonly files = new Map<string, Compiled>();
  private readonly byFolder: Map<string, IndexedRule[]>;

  constructor(
    private readonly rules: readonly IndexedRule[],
    private readonly surroundings: Surroundings,
  ) {
    this.byFolder = groupBy(rules, surroundings.folderFor);
  }

  /** One file in each folder that has rules. Codex loads none below the folder it starts in, so the top one lists them. */
  writeFolderFiles(name: string, skip: (folder: string) => boolean = () => false): void {
    for (const [folder, rules] of this.byFolder) if (!skip(folder)) this.add(joinPath(folder, name), render(rules));
    const nested = [...this.byFolder.keys()].filter((folder) => folder !== '').sort();
    if (name !== 'AGENTS.md' || nested.length === 0) return;
    this.add(
      name,
      [
        'These files hold the rules of their folders. Unless you have it already, read one before you work there:',
        ...nested.map((folder) => `- ${folder}/${name}`),
      ].join('\n'),
    );
  }

  writeScopedFiles(client: string, rules: readonly IndexedRule[] = this.rules): void {
    const { instructions } = findClient(client);
    for (const [key, group] of instructions ? groupBy(rules, (rule) => JSON.stringify(this.globsOf(rule))) : []) {
      const globs: string[] = JSON.parse(key);
      const slug = globs.length === 0 ? 'project' : slugOf(globs.join(' '));
      const parts: IndexedRule[][] = [[]];
      for (const rule of group) {
        const part = parts.at(-1) ?? [];
        if (
          part.length > 0 &&
          instructions?.limit &&
          render([...part, rule]).length + key.length + 300 > instructions.limit
        )
          parts.push([rule]);
        else part.push(rule);
      }
      for (const part of parts) {
        let file = instructions?.fileFor(slug) ?? '';
        for (let count = 2; this.files.has(file); count++) file = instructions?.fileFor(`${slug}-${count}`) ?? '';
        this.files.set(file, { region: render(part), frontMatter: instructions?.frontMatter(globs) });
      }
    }
  }

  /** `mustImport`: VS Code reads Claude's files as well as `AGENTS.md`, so they may hold no rule text. */
  writeClaudeFiles(mustImport: boolean): void {
    const { written } = this.surroundings;
    // Claude Code reads AGENTS.md by itself only until there is a CLAUDE.md.
    const isOurs = !written.has('CLAUDE.md') && !written.has('.claude/CLAUDE.md');
    const agentsFiles = [...this.files.keys(), ...written.keys()].filter((path) => /(^|\/)AGENTS\.md$/.test(path));
    const imported = new Set<string>();
    for (const path of new Set(agentsFiles)) {
      const folder = folderOf(path);
      const isNeeded = (isOurs && (written.has(path) || folder === '')) || (mustImport && this.files.has(path));
      const isThere =
        this.reachesAgentsFile(joinPath(folder, 'CLAUDE.md')) ||
        (folder === '' && written.get('.claude/CLAUDE.md')?.includes('@../AGENTS.md'));
      if (isNeeded && !isThere) this.add(joinPath(folder, 'CLAUDE.md'), IMPORT);
      if ((isNeeded || isThere) && this.files.has(path)) imported.add(folder);
    }
    const rest = this.rules.filter((rule) => !imported.has(this.surroundings.folderFor(rule)));
    const everywhere = rest.filter(
      (rule) => this.globsOf(rule).length === 0 && !this.surroundings.isAlias('CLAUDE.md'),
    );
    if (everywhere.length > 0) this.add('CLAUDE.md', render(everywhere));
    this.writeScopedFiles(
      'claude-code',
      rest.filter((rule) => !everywhere.includes(rule)),
    );
  }

  reachesAgentsFile(path: string): boolean {
    return (
      this.surroundings.isAlias(path) || /(^|\s)@(\.\/)?AGENTS\.md\b/.test(this.surroundings.written.get(path) ?? '')
    );
  }

  private add(path: string, text: string): void {
    const existing = this.files.get(path);
    this.files.set(path, { region: existing ? `${existing.region}\n\n${text}` : text });
  }

  private globsOf(rule: IndexedRule): string[] {
    const base = baseOf(rule);
    if (rule.glob !== undefined) return rootedGlobs(base, rule.glob);
    return base === '' ? [] : [this.surroundings.isFile(base) ? escapeGlob(base) : `${escapeGlob(base)}/**`];
  }
}

/** The instruction files for a set of clients, by path. */
export function compileInstructions(
  rules: readonly IndexedRule[],
  clients: readonly string[],
  surroundings: Surroundings,
): Map<string, Compiled> {
  const layout = new Layout(rules, surroundings);
  if (rules.length === 0) return layout.files;
  const has = (...ids: string[]): boolean => ids.some((id) => clients.includes(id));
  const hasCopilot = has('copilot', 'vscode');
  // Cursor, Copilot and Windsurf read AGENTS.md too, so once it is needed it takes the place of their own files.
  const isShared =
    has('codex') ||
    (hasCopilot && has('claude-code')) ||
    (has('gemini') && (surroundings.geminiReadsAgentsFile || surroundings.isAlias('GEMINI.md')));
  if (isShared) layout.writeFolderFiles('AGENTS.md');
  else
    for (const id of ['cursor', 'windsurf', 'copilot'])
      if (id === 'copilot' ? hasCopilot : has(id)) layout.writeScopedFiles(id);
  if (has('claude-code')) layout.writeClaudeFiles(hasCopilot);
  if (has('gemini') && !surroundings.geminiReadsAgentsFile)
    layout.writeFolderFiles(
      'GEMINI.md',
      (folder) => isShared && layout.reachesAgentsFile(joinPath(folder, 'GEMINI.md')),
    );
  return layout.files;
}
