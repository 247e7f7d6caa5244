import { distinct, getOrAdd } from '@codecharter/files';
import type { CodeModel } from '../code-model.js';
import type { FileModel } from '../elements/file.js';
import type { ProjectModel } from '../elements/project.js';
import { importsIn, type UsingModel } from '../elements/using.js';

/** A directed graph that answers who points at a node, and by which shortest way one node leads to another. */
export class Digraph<Node> {
  private readonly forward = new Map<Node, readonly Node[]>();
  private readonly backward = new Map<Node, Node[]>();
  private ways: { readonly to: Node; readonly next: ReadonlyMap<Node, Node> } | undefined;

  constructor(nodes: readonly Node[], targetsOf: (node: Node) => readonly Node[]) {
    for (const node of nodes) {
      const targets = distinct(targetsOf(node)).filter((target) => target !== node);
      this.forward.set(node, targets);
      for (const target of targets) getOrAdd(this.backward, target, () => []).push(node);
    }
  }

  targetsOf(node: Node): readonly Node[] {
    return this.forward.get(node) ?? [];
  }

  sourcesOf(node: Node): readonly Node[] {
    return this.backward.get(node) ?? [];
  }

  reachedFrom(starts: readonly Node[]): Set<Node> {
    const reached = new Set(starts);
    for (const node of reached) for (const target of this.targetsOf(node)) reached.add(target);
    return reached;
  }

  /** Both ends included; empty if there is none. Rules go file by file, so one search serves many questions. */
  shortestWay(from: Node, to: Node): Node[] {
    if (this.ways?.to !== to) {
      const next = new Map([[to, to]]);
      for (const node of next.keys()) {
        for (const source of this.sourcesOf(node)) if (!next.has(source)) next.set(source, node);
      }
      this.ways = { to, next };
    }
    const { next } = this.ways;
    if (!next.has(from)) return [];
    const way = [from];
    for (let at = from; at !== to; way.push(at)) at = next.get(at) as Node;
    return way;
  }
}

const targetsOf = (imports: readonly UsingModel[]): FileModel[] => imports.flatMap((each) => each.targetFile ?? []);

const isProduction = (file: FileModel): boolean => file.module?.purpose === 'production';

/** Which files and projects import which. It needs no binding. */
export class ImportGraph {
  private allImports: Digraph<FileModel> | undefined;
  private runtimeImports: Digraph<FileModel> | undefined;
  private eagerImports: Digraph<FileModel> | undefined;
  private projectImports: Digraph<ProjectModel> | undefined;
  private inProduction: ReadonlySet<FileModel> | undefined;
  private readonly packageNames = new Map<ProjectModel, ReadonlySet<string>>();

  constructor(private readonly model: CodeModel) {}

  get files(): Digraph<FileModel> {
    this.allImports ??= new Digraph(this.model.files, (file) => targetsOf(importsIn(file)));
    return this.allImports;
  }

  /** What is left once the code is compiled. */
  get runtime(): Digraph<FileModel> {
    this.runtimeImports ??= new Digraph(this.model.files, (file) =>
      targetsOf(importsIn(file).filter(({ directive }) => !directive.module?.isErased)),
    );
    return this.runtimeImports;
  }

  /** What loading a file loads. */
  get eager(): Digraph<FileModel> {
    this.eagerImports ??= new Digraph(this.model.files, (file) =>
      targetsOf(importsIn(file).filter(({ directive }) => directive.module?.isEager)),
    );
    return this.eagerImports;
  }

  /** By what their production files import. */
  get projects(): Digraph<ProjectModel> {
    this.projectImports ??= new Digraph(this.model.projects, ({ files }) =>
      files.filter(isProduction).flatMap((file) => this.files.targetsOf(file).map(({ project }) => project)),
    );
    return this.projectImports;
  }

  isReachedInProduction(file: FileModel): boolean {
    this.inProduction ??= this.files.reachedFrom(
      this.model.files.filter((each) => isProduction(each) && each.module?.isEntryPoint),
    );
    return this.inProduction.has(file);
  }

  /** The packages that a project's files import, by name or by path. */
  packagesImportedBy(project: ProjectModel): ReadonlySet<string> {
    const namesOf = ({ directive, targetFile }: UsingModel): string[] =>
      [directive.module?.packageName, targetFile?.project.info.name].filter((name) => name !== undefined);
    return getOrAdd(this.packageNames, project, () => new Set(project.files.flatMap(importsIn).flatMap(namesOf)));
  }
}
