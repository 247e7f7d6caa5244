import { statSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Answer, HookEvent } from '@codecharter/clients';
import { relativePath, UserError } from '@codecharter/files';
import { guardAction, namesOf, type Protections, workspacesOf } from '@codecharter/guard';
import type { Place } from '../delivery.js';
import type { HookWorkspace } from './workspace.js';

export interface Situation {
  readonly event: HookEvent;
  /** Absolute. For a shell command, where it runs. */
  readonly cwd: string;
  readonly protections: Protections;
  open(root: string): Promise<HookWorkspace>;
  isQuiet(root: string): boolean;
  /** Tells the user that something was not checked. */
  warn(reason: string): void;
}

/** Clients give up after five or more rounds, and then without a word. */
const MOST_HOLDS = 3;
const MOST_MENTIONS = 20;

export const joined = (texts: readonly (string | undefined)[]): string | undefined =>
  texts.filter(Boolean).join('\n\n') || undefined;

function kindOf(path: string): Place['kind'] | undefined {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats && (stats.isDirectory() ? 'folder' : 'file');
  } catch {
    return undefined;
  }
}

/** The words of a prompt or a command that name a file or folder, or a new file in an existing folder. */
function mentionedPaths(cwd: string, text: string): string[] {
  const words = text
    .slice(0, 20_000)
    .split(/[\s"'`,;<>|]+/)
    .map((word) => word.replace(/^[@(]|(:\d+)*[.:!?)]*$/g, ''));
  const paths = [
    ...new Set(words.filter((word) => word.length < 300 && /\w[./\\]\w|\w\/$/.test(word) && !word.includes('://'))),
  ].slice(0, MOST_MENTIONS);
  const exists = (path: string): boolean => kindOf(namesOf(cwd, path)[0]) !== undefined;
  return paths.flatMap(
    (path) =>
      [path, `.${path}`].find(
        (candidate) => exists(candidate) || (/\w\//.test(candidate) && exists(dirname(candidate))),
      ) ?? [],
  );
}

/** The workspaces that the paths lie in, each with its share of them. */
async function placesOf(
  { cwd, open }: Situation,
  paths: readonly string[],
  skip?: (root: string) => boolean,
): Promise<Map<HookWorkspace, Place[]>> {
  const places = new Map<HookWorkspace, Place[]>();
  for (const [real] of paths.map((path) => namesOf(cwd, path))) {
    const kind = kindOf(real) ?? 'file';
    for (const root of workspacesOf(kind === 'file' ? dirname(real) : real)) {
      if (skip?.(root)) continue;
      const workspace = await open(root);
      places.set(workspace, [...(places.get(workspace) ?? []), { path: relativePath(root, real), kind }]);
    }
  }
  return places;
}

function editedPaths({ tool }: HookEvent): string[] {
  return tool.edits.map(({ path }) => path);
}

async function deliverAtTool(situation: Situation): Promise<string | undefined> {
  const { event, cwd } = situation;
  const { tool, dialect } = event;
  if (event.kind !== dialect.contextAt.find((kind) => kind.endsWith('-tool'))) return undefined;
  const topic = tool.edits
    .map(({ change }) => ('text' in change ? change.text : 'replacements' in change ? change.replacements[0]?.new : ''))
    .join(' ');
  const places = await placesOf(situation, [
    ...tool.reads,
    ...editedPaths(event),
    ...mentionedPaths(cwd, tool.command ?? ''),
  ]);
  return joined([...places].map(([workspace, own]) => workspace.deliver(own, topic)));
}

export async function beforeTool(situation: Situation): Promise<Answer> {
  const { event, cwd, protections, open, warn } = situation;
  const { edits, command, shell, isUnreadable } = event.tool;
  if (isUnreadable) throw new Error("The tool's arguments are not in a form that this version of pathrule knows.");
  const { denial, unchecked, touched } = await guardAction(
    { cwd, edits, command, shell },
    {
      protections,
      loadIndex: async (root) => (await open(root)).index,
      runQueries: async ({ root, queries, overlay }) => (await open(root)).runQueries(queries, overlay),
    },
  );
  if (denial !== undefined) return { objection: denial };
  for (const reason of unchecked) warn(reason);
  for (const root of touched.keys()) {
    const { problems, settings } = (await open(root)).index;
    const newer = problems.find(({ code }) => code === 'format-newer');
    // It may hold a constraint that this edit breaks. With `allow`, the notice about broken files says so.
    if (newer && settings.onError === 'deny') throw new UserError(newer);
  }

  const unseen = [...touched]
    .filter(([, changes]) => changes.some(({ isFragment }) => isFragment))
    .map(([root]) => root);
  for (const root of new Set([...unseen, ...(command === undefined ? [] : workspacesOf(namesOf(cwd, '.')[0]))])) {
    const workspace = await open(root);
    workspace.session.needsReview ||= command === undefined;
    if (!workspace.hasBaseline) await workspace.beginTurn();
  }
  return { context: await deliverAtTool(situation) };
}

const repairRequest = (explanation: string): string =>
  `Files that changed during this turn break a path rule. Repair them now.\n\n${explanation}\n\nIf these changes are not yours, for instance after a pull, leave them and tell the user.`;

async function reviewOf(
  workspace: HookWorkspace,
  { warn }: Situation,
): Promise<{ keys: readonly string[]; explanation: string; notice: string | undefined }> {
  const { keys, explanation, suspicious, unchecked } = await workspace.review();
  for (const reason of workspace.untold(unchecked)) warn(reason);
  const changes = workspace.untold(suspicious);
  return {
    keys,
    explanation,
    notice:
      changes.length > 0 ? `Pathrule noticed changes that need a person's consent. ${changes.join(' ')}` : undefined,
  };
}

export async function afterTool(situation: Situation): Promise<Answer> {
  const { event, cwd } = situation;
  const { command } = event.tool;
  const answers: Answer[] = [];
  for (const workspace of (
    await placesOf(
      situation,
      command === undefined ? editedPaths(event) : ['.', ...mentionedPaths(cwd, command)],
      situation.isQuiet,
    )
  ).keys()) {
    if (command === undefined && !workspace.session.needsReview) continue;
    workspace.session.needsReview = false;
    const { keys, explanation, notice } = await reviewOf(workspace, situation);
    const isNews = workspace.untold(keys).length > 0;
    // A violation that was repaired is news again if it returns.
    workspace.session.told = workspace.session.told.filter((text) => !text.includes('\0') || keys.includes(text));
    answers.push({ context: isNews ? repairRequest(explanation) : undefined, notice });
  }
  return {
    context: joined([...answers.map(({ context }) => context), await deliverAtTool(situation)]),
    notice: joined(answers.map(({ notice }) => notice)),
  };
}

export async function atStop(situation: Situation): Promise<Answer> {
  const objections: string[] = [];
  const notices: (string | undefined)[] = [];
  for (const workspace of (await placesOf(situation, ['.'], situation.isQuiet)).keys()) {
    const { explanation, notice } = await reviewOf(workspace, situation);
    const { session } = workspace;
    // Where nothing can be remembered, the client's own flag ends the loop.
    const holds = situation.event.isRepeat && session.holds === 0 ? MOST_HOLDS : session.holds;
    const canHold = holds < MOST_HOLDS && situation.event.dialect.contextAt.length > 0;
    session.holds = explanation !== '' && canHold ? holds + 1 : 0;
    if (session.holds > 0) objections.push(repairRequest(explanation));
    else if (explanation !== '') notices.push(`The assistant stopped with a path rule still broken.\n\n${explanation}`);
    notices.push(notice);
  }
  return { objection: joined(objections), notice: joined(notices) };
}

export async function atConversation(situation: Situation): Promise<Answer> {
  const { event, cwd, warn } = situation;
  const { kind = 'compact', prompt, dialect } = event;
  const contexts: string[] = [];
  for (const [workspace, places] of await placesOf(situation, ['.', ...mentionedPaths(cwd, prompt)])) {
    if (kind !== 'prompt') workspace.session.known = {};
    if (kind === 'session-start') await workspace.startWarming();
    // A session also "starts" after compaction, and some clients send our objection at stop as a prompt. Neither begins a turn.
    const isNewTurn =
      kind === 'prompt' ? workspace.session.holds === 0 : kind === 'session-start' && !workspace.hasBaseline;
    if (isNewTurn) await workspace.beginTurn().catch((error: Error) => warn(error.message));
    if (dialect.contextAt.includes(kind)) contexts.push(workspace.deliver(places, prompt, kind === 'prompt'));
  }
  return { context: joined(contexts) };
}
