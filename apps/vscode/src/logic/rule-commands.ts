import { UserError } from '@codecharter/files';
import {
  describeScope,
  type NewRule,
  type Priority,
  previewRuleFile,
  type Rule,
  RuleError,
  type RuleStore,
  type ScopeType,
} from '@codecharter/pathrule-store';
import { changeRule } from './conflicts.js';
import type { Dialogs, Option } from './dialogs.js';

const PATH_PROMPT = 'A folder or file, from the workspace root, such as /apps/web';

const SCOPES: readonly Option<ScopeType>[] = [
  { value: 'folder', label: 'Folder', description: 'everything below one path' },
  { value: 'file_type', label: 'File type', description: 'the files that match a glob' },
  { value: 'project', label: 'Project', description: 'everywhere, and sent with every prompt' },
];

const PRIORITIES: readonly Option<Priority>[] = [
  { value: 'medium', label: 'Medium', description: 'most rules' },
  { value: 'high', label: 'High', description: 'breaking it does real harm' },
  { value: 'low', label: 'Low', description: 'a matter of style' },
];

/** Asks for one field, which the store checks as it is typed, so that no later refusal costs the other answers. */
function askField(
  dialogs: Dialogs,
  title: string,
  field: 'name' | 'body' | 'path' | 'glob',
  prompt: string,
  value = '',
): Promise<string | undefined> {
  const fault = (answer: string): string | undefined => {
    try {
      const scope = field === 'glob' ? 'file_type' : 'folder';
      previewRuleFile({ name: 'Name', body: 'Body.', path: '/', scope, [field]: answer });
      return undefined;
    } catch (error) {
      if (error instanceof UserError) return error.message;
      throw error;
    }
  };
  return dialogs.ask({ title, prompt, value, fault });
}

async function askRule(dialogs: Dialogs, suggestedPath: string): Promise<NewRule | undefined> {
  const name = await askField(dialogs, 'New Rule: name', 'name', 'A short statement of the rule');
  if (name === undefined) return undefined;
  const body = await askField(dialogs, 'New Rule: text', 'body', 'What must, or must never, be done');
  if (body === undefined) return undefined;
  const scope = await dialogs.pick('New Rule: scope', SCOPES);
  if (scope === undefined) return undefined;
  const path =
    scope === 'project' ? '/' : await askField(dialogs, 'New Rule: path', 'path', PATH_PROMPT, suggestedPath);
  if (path === undefined) return undefined;
  const glob = scope === 'file_type' ? await askField(dialogs, 'New Rule: glob', 'glob', 'Such as *.tsx') : '';
  if (glob === undefined) return undefined;
  const priority = await dialogs.pick('New Rule: priority', PRIORITIES);
  return priority && { name, body, scope, path, glob, priority };
}

/** Gives the rule to show next: the new one, or the one that already has its name. */
export async function newRule(store: RuleStore, suggestedPath: string, dialogs: Dialogs): Promise<Rule | undefined> {
  const rule = await askRule(dialogs, suggestedPath);
  if (!rule) return undefined;
  try {
    return await store.add(rule);
  } catch (error) {
    if (!(error instanceof RuleError) || error.problem.code !== 'duplicate') throw error;
    const existing = await store.get(String(error.detail.existing_id));
    const choice = await dialogs.decide(
      `"${existing.name}" already exists, for ${describeScope(existing)}.`,
      existing.body,
      ['Copy My Text & Open It', 'Create Anyway'],
    );
    if (choice === undefined) return undefined;
    if (choice === 'Create Anyway') return store.add(rule, { allowDuplicate: true });
    await dialogs.copy(rule.body);
    return existing;
  }
}

export async function moveRule(store: RuleStore, rule: Rule, dialogs: Dialogs): Promise<void> {
  const path = await askField(dialogs, `Move "${rule.name}"`, 'path', PATH_PROMPT, rule.path);
  if (path === undefined) return;
  const outcome = await changeRule(store, rule, { path }, dialogs);
  if (outcome.kind === 'saved') dialogs.inform(`"${outcome.rule.name}" now applies to ${describeScope(outcome.rule)}.`);
}
