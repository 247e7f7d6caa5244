import { join } from 'node:path';
import { relativePath, UserError } from '@codecharter/files';
import { describeScope, findRuleRoot, type Rule, RuleStore } from '@codecharter/pathrule-store';
import { Uri, window, workspace } from 'vscode';
import { dialogs } from './dialogs.js';
import { type AskServer, approve } from './logic/approval.js';
import { moveRule, newRule } from './logic/rule-commands.js';
import type { TreeNode } from './logic/rule-tree.js';
import type { RuleDocuments } from './rule-documents.js';
import { ruleRoots } from './rules-view.js';

/** A row of the Path Rules view, a file of the Explorer, or nothing, from the command palette. */
export type Origin = TreeNode | Uri | undefined;

const nodeOf = (origin: Origin): TreeNode | undefined => (origin instanceof Uri ? undefined : origin);

async function chooseRoot(origin: Origin): Promise<string | undefined> {
  const folder = origin instanceof Uri ? workspace.getWorkspaceFolder(origin) : undefined;
  const known = folder ? findRuleRoot(folder.uri.fsPath) : nodeOf(origin)?.root;
  const roots = known === undefined ? ruleRoots() : [known];
  if (roots.length === 0)
    throw new UserError({ code: 'no-folder', message: 'Path rules belong to a folder.', remedy: 'Open one first.' });
  const options = roots.map((value) => ({ value, label: value }));
  return roots.length === 1 ? roots[0] : dialogs.pick('Which workspace?', options);
}

async function withRule(origin: Origin, work: (root: string, rule: Rule) => PromiseLike<unknown>): Promise<unknown> {
  const node = nodeOf(origin);
  if (node?.kind === 'rule') return work(node.root, node.rule);
  const root = await chooseRoot(origin);
  if (root === undefined) return undefined;
  const { rules } = await new RuleStore(root).read();
  if (rules.length === 0) return dialogs.inform('There are no path rules yet.');
  const options = rules.map((value) => ({ value, label: value.name, description: describeScope(value) }));
  const rule = await dialogs.pick('Which rule?', options);
  return rule && work(root, rule);
}

function pathOf(root: string, origin: Origin): string {
  if (origin instanceof Uri) return `/${relativePath(root, origin.fsPath)}`;
  return origin?.kind === 'place' ? origin.path : '/';
}

export function ruleCommands(
  documents: RuleDocuments,
  askServer: AskServer,
): Record<string, (origin: Origin) => Promise<unknown>> {
  return {
    'pathrule.new': async (origin) => {
      const root = await chooseRoot(origin);
      if (root === undefined) return;
      const rule = await newRule(new RuleStore(root), pathOf(root, origin), dialogs);
      if (rule) await documents.open({ root, file: rule.file });
    },
    'pathrule.edit': (origin) => withRule(origin, (root, { file }) => documents.open({ root, file })),
    'pathrule.openFile': (origin) =>
      withRule(origin, (root, { file }) => window.showTextDocument(Uri.file(join(root, file)))),
    'pathrule.move': (origin) => withRule(origin, (root, rule) => moveRule(new RuleStore(root), rule, dialogs)),
    'pathrule.approve': async (origin) => {
      const [root, node] = [await chooseRoot(origin), nodeOf(origin)];
      if (root !== undefined)
        await approve(root, node?.kind === 'rule' ? node.rule.file : undefined, askServer, dialogs);
    },
  };
}
