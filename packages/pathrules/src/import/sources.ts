import { fileNameOf, folderOf } from '@codecharter/files';
import { findRegion, type NewRule, REGION_END } from '@codecharter/pathrule-store';
import { parseDocument } from 'yaml';
import { type Heading, headingsIn } from './headings.js';

/** A rule found in another tool's file. */
export interface Found extends NewRule {
  /** What it takes up in that file, with line ends as `\n`. */
  readonly excerpt: string;
}

type Scope = Pick<NewRule, 'path' | 'scope' | 'glob'>;

const RULE_FILE =
  /^(?:(.*)\/)?(?:\.cursor\/rules\/.*\.mdc|\.claude\/rules\/.*\.md|\.github\/instructions\/.*\.instructions\.md)$/;
const MANUAL = /^(?:(.*?)\/)??(?:(?:\.claude\/)?CLAUDE\.md|AGENTS\.md|\.github\/copilot-instructions\.md)$/;
const COMPILED_BANNER = /^\s*<!-- Pathrule managed/;
const COMPILED_SECTION = /^(?:rules|memories|skills)\b/i;
const LONGEST_NAME = 100;
const FRONT_MATTER = /^---[ \t]*\n([\s\S]*?)\n?---[ \t]*(?:\n|$)/;

export const isInstructionFile = (path: string): boolean => RULE_FILE.test(path) || MANUAL.test(path);

/** Cursor writes globs unquoted, which is not YAML, so the line itself is the fallback. */
function settingOf(frontMatter: string, key: string): unknown {
  const [entry, line = ''] = new RegExp(`^${key}:(.*)(?:\\n[ \\t-].*)*`, 'im').exec(frontMatter) ?? [];
  if (entry === undefined) return undefined;
  const document = parseDocument(entry, { logLevel: 'silent' });
  if (document.errors.length === 0 && !/[:[,-]\s*\*/.test(entry.replace(/"[^"]*"|'[^']*'/g, '')))
    return Object.values(document.toJS())[0];
  return [
    line.trim().replace(/^\[(.*)\]$/, '$1'),
    ...entry
      .split('\n')
      .slice(1)
      .map((item) => item.replace(/^\s*-/, '')),
  ];
}

function globsIn(frontMatter: string): string[] {
  const values = ['globs', 'paths', 'applyTo'].flatMap((key) => settingOf(frontMatter, key) ?? []);
  const globs = values.flatMap((value) => String(value).match(/(?:\{[^}]*\}|[^,])+/g) ?? []);
  return globs
    .map((glob) =>
      glob
        .trim()
        .replace(/^["']|["']$/g, '')
        .replace(/\\(?=[\w*])/g, '/')
        .replace(/^\.?\//, ''),
    )
    .filter((glob) => glob !== '');
}

function scopeOf(folder: string, globs: readonly string[]): Scope {
  const [first = '**', ...others] = globs;
  const path = `/${folder}`;
  if (globs.length === 0 || globs.some((glob) => /^\*\*(\/\*)?$/.test(glob)))
    return { path, scope: folder === '' ? 'project' : 'folder' };
  const [, subfolder] = /^([^*?{[(]+)\/\*\*(?:\/\*)?$/.exec(first) ?? [];
  if (subfolder !== undefined && others.length === 0) return { path: `${path}/${subfolder}`, scope: 'folder' };
  return { path, scope: 'file_type', glob: others.length === 0 ? first : `{${globs.join(',')}}` };
}

const toName = (text: string): string => text.replace(/[*`]/g, '').replace(/\s+/g, ' ').trim().slice(0, LONGEST_NAME);

/** A heading that is too long for a name stays in the body. */
const isWholeName = (heading = ''): boolean => heading.trim().length <= LONGEST_NAME;

function fromRuleFile(path: string, folder: string, text: string): Found[] {
  const [whole = '', frontMatter = ''] = FRONT_MATTER.exec(text) ?? [];
  const content = text.slice(whole.length).trim();
  const [heading = '', title] = /^#{1,3} +(.+)/.exec(content) ?? [];
  const stem = fileNameOf(path)
    .replace(/(\.instructions)?\.mdc?$/, '')
    .replace(/[-_]+/g, ' ');
  const name = [settingOf(frontMatter, 'name'), title, stem].find(
    (candidate) => typeof candidate === 'string' && toName(candidate) !== '',
  );
  const globs = settingOf(frontMatter, 'alwaysApply') === true ? [] : globsIn(frontMatter);
  // Cursor and Copilot load such a file only on request, which is what low priority comes closest to.
  const isOnRequest =
    !path.includes('.claude/') && globs.length === 0 && settingOf(frontMatter, 'alwaysApply') !== true;
  const body = content.slice(name === title && isWholeName(title) ? heading.length : 0).trim();
  const description = [settingOf(frontMatter, 'description') ?? []].flat().join('\n').trim();
  const isSaid = description === name || body.includes(description);
  return body === ''
    ? []
    : [
        {
          name: toName(String(name)),
          body: isSaid ? body : `${description}\n\n${body}`,
          ...scopeOf(folder, globs),
          priority: isOnRequest ? 'low' : 'medium',
          excerpt: text,
        },
      ];
}

function fromSection(text: string, heading: Heading, next: Heading | undefined, scope: Scope): Found[] {
  const end = next?.start ?? text.length;
  const body = text.slice(isWholeName(heading.title) ? heading.end : heading.start, end).trim();
  const name = toName(heading.title);
  return body === '' || name === ''
    ? []
    : [{ name, body, ...scope, excerpt: text.slice(heading.start, end).trimEnd() }];
}

/** A rule for each section of the level that divides the file. The title and what precedes the first section stay. */
function fromManual(path: string, folder: string, text: string): Found[] {
  const headings = headingsIn(text);
  const level =
    headings.filter((heading) => heading.level === 1).length > 1
      ? 1
      : Math.min(...headings.map((heading) => heading.level).filter((depth) => depth > 1));
  const sections = headings.filter((heading) => heading.level <= level);
  const scope = scopeOf(folder, []);
  if (!Number.isFinite(level))
    return path.endsWith('copilot-instructions.md') && text.trim()
      ? [{ name: 'Copilot instructions', body: text.trim(), ...scope, excerpt: text }]
      : [];
  return sections.flatMap((section, index) =>
    section.level < level ? [] : fromSection(text, section, sections[index + 1], scope),
  );
}

/** What the original Pathrule compiled: an item under each level-3 heading of its sections. Its protocol is no rule. */
function fromCompiled(text: string, scope: Scope): Found[] {
  const headings = headingsIn(text).filter(
    ({ level, title }) => level === 3 || (level === 2 && COMPILED_SECTION.test(title)),
  );
  let isInSection = false;
  return headings.flatMap((heading, index) => {
    isInSection ||= heading.level === 2;
    return isInSection && heading.level === 3 ? fromSection(text, heading, headings[index + 1], scope) : [];
  });
}

export function rulesIn(path: string, content: string): Found[] {
  const text = content.replace(/\r\n?/g, '\n');
  const region = findRegion(text);
  const ruleFile = RULE_FILE.exec(path);
  const folder = ruleFile ? (ruleFile[1] ?? '') : folderOf(path).replace(/(^|\/)\.(claude|github)$/, '');
  const [whole = '', frontMatter = ''] = FRONT_MATTER.exec(text) ?? [];
  const generated = region
    ? text.slice(
        text.indexOf('\n', region.start) + 1,
        region.end === undefined ? undefined : region.end - REGION_END.length,
      )
    : text.slice(whole.length);
  const isCompiled = COMPILED_BANNER.test(generated);
  const compiled =
    isCompiled && !fileNameOf(path).startsWith('pathrule-protocol.')
      ? fromCompiled(generated, scopeOf(folder, globsIn(frontMatter)))
      : [];
  if (region === undefined && isCompiled) return compiled;
  if (ruleFile) return region ? compiled : fromRuleFile(path, folder, text);
  const parts = region ? [text.slice(0, region.start), text.slice(region.end ?? text.length)] : [text];
  return [...parts.flatMap((part) => fromManual(path, folder, part)), ...compiled];
}
