import type { RuleFile } from '@codecharter/analysis';
import { readMetadata } from '@codecharter/dsl';
import { compareOrdinal } from '@codecharter/files';
import { messageWordsOf, queryOf } from './rule-text.js';

const STOP_WORDS: ReadonlySet<string> = new Set(
  'a all an and any are as at be by can do does each every for from has have in is it its may must never no not of on or our rule shall should that the their them to we when which with'.split(
    ' ',
  ),
);
const BOOSTS = { id: 4, name: 4, tags: 3, category: 2, description: 2, message: 2, recommendation: 0.5, query: 0.5 };

/** Enough stemming for "classes" to find "class", and "naming" "name". */
function stemOf(word: string): string {
  const singular = word.replace(/ies$/, 'y').replace(/(?<=ss|ch|sh|x)es$|(?<=[^su])s$/, '');
  return singular.replace(/(?<=.{3})(ing|ed|e)$/, '');
}

/** `DateTime` is found by "datetime" and by "date time". */
function tokenize(text: string, isQuery: boolean): string[] {
  return (text.match(/[\p{L}\p{N}]+/gu) ?? []).flatMap((word) => {
    const parts = word.split(/(?<=\p{Ll})(?=\p{Lu})/u);
    return parts.length > 1 && !isQuery ? [word, ...parts] : word;
  });
}

function documentOf(
  { id, text }: RuleFile,
  position: number,
): Record<keyof typeof BOOSTS, string> & { position: number } {
  const { name = '', category = '', description = '', recommendation = '', tags } = readMetadata(text);
  return {
    position,
    id,
    name,
    category,
    description,
    recommendation,
    tags: tags.join(' '),
    message: messageWordsOf(text),
    query: queryOf(text),
  };
}

/** The rules that hold every word of the query, or any word, best first. */
export type RuleFinder<T> = (query: string, match: 'every' | 'any') => T[];

export async function indexRules<T extends RuleFile>(rules: readonly T[]): Promise<RuleFinder<T>> {
  const { default: MiniSearch } = await import('minisearch');
  const index = new MiniSearch({
    idField: 'position',
    fields: Object.keys(BOOSTS),
    tokenize: (text) => tokenize(text, false),
    processTerm: (term) => (STOP_WORDS.has(term.toLowerCase()) ? null : stemOf(term.toLowerCase())),
    searchOptions: {
      boost: BOOSTS,
      tokenize: (text) => tokenize(text, true),
      prefix: (term) => term.length >= 4,
      fuzzy: (term) => (term.length >= 6 ? 1 : false),
    },
  });
  index.addAll(rules.map(documentOf));
  return (query, match) =>
    index
      .search(query, { combineWith: match === 'every' ? 'AND' : 'OR' })
      .map(({ id, score }) => ({ rule: rules[id as number] as T, score }))
      .sort((a, b) => b.score - a.score || compareOrdinal(a.rule.id, b.rule.id))
      .map(({ rule }) => rule);
}
