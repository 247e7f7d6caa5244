import { fileNameOf, getOrAdd } from '@codecharter/files';
import type { NodeId } from '../facts.js';
import { isWithinNamespace } from '../names/namespace-names.js';
import { requireProgram } from '../schema/program-guard.js';
import { NodeElement } from './element.js';
import type { FileModel } from './file.js';
import type { MemberModel } from './member.js';
import type { ProjectModel } from './project.js';
import type { TypeModel } from './type.js';

/** A line of `BannedSymbols.txt`: a documentation id, then optionally `;` and the reason. */
export interface Ban {
  readonly id: string;
  readonly reason: string;
  readonly file: string;
  readonly line: number;
  /** Why uses of it may go unseen. */
  readonly doubt: string | undefined;
  /** Whether the doubt, or the lack of one, follows from what the whole source declares. */
  readonly restsOnSource: boolean;
}

export class BannedUseModel extends NodeElement {
  constructor(
    file: FileModel,
    node: NodeId,
    readonly ban: Ban,
  ) {
    super(file, node);
  }

  get entityKind(): string {
    return 'BannedUse';
  }

  get entityName(): string {
    return `${this.file.typeAround(this.node)?.fullName ?? this.file.path} -> ${this.ban.id}`;
  }
}

export const hasBans = ({ project }: FileModel): boolean => project.info.additionalFiles.some(isBanList);

const isBanList = ({ path }: { path: string }): boolean => /^BannedSymbols(\..+)?\.txt$/i.test(fileNameOf(path));

export function bannedUsesIn(file: FileModel): BannedUseModel[] {
  const bans = getOrAdd(bansByProject, file.project, () => readBans(file.project));
  if (bans.size === 0) return [];
  const { observer } = file.language.model;
  for (const { id, doubt, restsOnSource, file: list, line } of bans.values()) {
    if (restsOnSource) requireProgram();
    if (doubt)
      observer.noteUndecided({
        code: 'undecided-ban',
        message: `whether ${id} is used, since ${doubt}`,
        file: list,
        line,
      });
  }

  const uses = new Map<string, BannedUseModel>();
  const add = (node: NodeId, ban: Ban | undefined): void => {
    // `DateTime.Now` names a type and a member, and is still one use.
    if (ban)
      getOrAdd(
        uses,
        `${file.facts.lineAt(file.facts.start(node))} ${ban.id}`,
        () => new BannedUseModel(file, node, ban),
      );
  };
  const typeBans = new Map<TypeModel, Ban | null>();
  const banOf = (type: TypeModel): Ban | undefined =>
    getOrAdd(typeBans, type, () => banOfType(bans, type) ?? null) ?? undefined;
  // Most files use nothing that is banned, and their tables of names say so without a look at each use.
  const ids = [...bans.keys()];
  if (ids.some((id) => /^[NT]:/.test(id)))
    for (const { node, target } of file.bound.dependencies()) add(node, banOf(target));
  const memberNames = new Set(ids.map(memberNameIn));
  const mayBeBanned = file.bound.binding.members.map(({ id }) => memberNames.has(memberNameIn(id)));
  if (mayBeBanned.includes(true))
    for (const { node, member } of file.bound.memberUses(0, mayBeBanned)) add(node, banOfMember(bans, member));
  return [...uses.values()].sort((a, b) => a.node - b.node);
}

/** The name in a member's documentation id, which its overrides share. */
function memberNameIn(id: string): string {
  const parameters = id.indexOf('(');
  const name = parameters < 0 ? id : id.slice(0, parameters);
  return name.slice(name.lastIndexOf('.') + 1);
}

type Bans = ReadonlyMap<string, Ban>;

const bansByProject = new WeakMap<ProjectModel, Bans>();

function readBans(project: ProjectModel): Bans {
  const bans = new Map<string, Ban>();
  for (const { path, text } of project.info.additionalFiles.filter(isBanList)) {
    text.split(/\r\n?|\n/).forEach((entry, index) => {
      const [written = '', ...reason] = entry.replace(/(^|\s)\/\/.*$/, '').split(';');
      const id = written.replace(/\s+/g, '').replace(/\(\)$/, '');
      if (id === '') return;
      let restsOnSource = false;
      const doubt = doubtAbout(project, id, () => {
        restsOnSource = true;
        return project.language.model.types;
      });
      bans.set(id, { id, reason: reason.join(';').trim(), file: path, line: index + 1, doubt, restsOnSource });
    });
  }
  return bans;
}

function doubtAbout(project: ProjectModel, id: string, sourceTypes: () => readonly TypeModel[]): string | undefined {
  const [, prefix, name = ''] = /^([NTMPFE]):([^(~]+)/.exec(id) ?? [];
  if (!prefix) return 'it is not a documentation id such as T:System.DateTime';
  const { language } = project;
  if (prefix === 'N') {
    const isKnown =
      language.program.isLibraryName(name, 'namespace') || sourceTypes().some((type) => type.namespace.isWithin(name));
    return isKnown ? undefined : 'its namespace is in a package, so only names that must come from it are found';
  }
  const typeName = prefix === 'T' ? name : name.slice(0, name.lastIndexOf('.'));
  const library = language.program.libraryType(project.info, typeName);
  const type = library
    ? language.definition(library)
    : sourceTypes().find(({ symbol }) => symbol?.qualifiedName === typeName);
  if (!type) return `${typeName} is neither in the source nor in a library that is known without a restore`;
  return prefix === 'T' || type.memberById(id) ? undefined : `${typeName} has no such member`;
}

function banOfType(bans: Bans, type: TypeModel): Ban | undefined {
  for (let symbol = type.symbol; symbol; symbol = symbol.containingType) {
    const ban = bans.get(`T:${symbol.qualifiedName}`);
    if (ban) return ban;
  }
  for (const ban of bans.values()) {
    const name = ban.id.slice(2);
    if (ban.id.startsWith('N:') && isWithinNamespace(type.namespaceName ?? '', name)) return ban;
    if (ban.id.startsWith('T:') && !type.isResolved && type.is(name.includes('`') ? name : `${name}\`0`)) return ban;
  }
  return undefined;
}

/** A ban on a virtual member covers its overrides. */
function banOfMember(bans: Bans, member: MemberModel): Ban | undefined {
  for (let symbol: MemberModel['symbol'] | undefined = member.symbol; symbol; symbol = symbol.overridden) {
    const ban = bans.get(symbol.documentationId);
    if (ban) return ban;
  }
  return undefined;
}
