import { resolve } from 'node:path';
import {
  type AnalysisOptions,
  type AnalysisResult,
  analyzeModel,
  type Catalogue,
  type Control,
  checkConfig,
  compileQuery,
  loadRuleSet,
  type QueryResult,
  queryModel,
  type RuleSelection,
  type RuleSet,
  readCatalogue,
  withMinimumSeverity,
  withPaths,
  withSourceLines,
} from '@codecharter/analysis';
import { type Config, loadConfig } from '@codecharter/config';
import type { Severity } from '@codecharter/dsl';
import { diskFiles, folderOf, relativePath } from '@codecharter/files';
import { csharp } from '@codecharter/lang-csharp';
import { CodeModel, type Language } from '@codecharter/model';
import { rulesFolder } from '@codecharter/rules';
import { Workspace } from '@codecharter/workspace';
import { type CodeLocation, type Located, locate } from './locate.js';

export interface EngineOptions {
  /** Languages beside the built-in ones. */
  readonly languages?: readonly Language[];
  /** `false` neither reads nor writes a cache on disk. The default is the user's cache folder. */
  readonly cacheDirectory?: string | false;
  /** The most threads to parse on. */
  readonly workers?: number;
}

export type AnalyzeRequest = CodeLocation &
  RuleSelection &
  AnalysisOptions & {
    /** Leaves out findings below this severity. */
    readonly minSeverity?: Severity | undefined;
    /** Adds the lines that code frames show. */
    readonly includeSource?: boolean | undefined;
    /** The absolute folder that paths in the result are relative to, if not the workspace. */
    readonly pathsRelativeTo?: string | undefined;
  };

/** A workspace's config, and the rules that it and the request declare. */
export interface Setup extends Located {
  readonly config: Config;
  readonly ruleSet: RuleSet;
}

const MOST_MODELS_KEPT = 2;

/** Analyses code with the built-in languages and rules. Keep one for many requests: each does only what changed. */
export class Engine {
  readonly languages: readonly Language[];
  private readonly workspace: Workspace;
  /** By snapshot hash, oldest first. */
  private readonly models = new Map<string, CodeModel>();
  private builtIn: Promise<Catalogue> | undefined;

  constructor({ languages = [], ...options }: EngineOptions = {}) {
    this.languages = [csharp, ...languages];
    this.workspace = new Workspace({ ...options, languages: this.languages });
  }

  catalogue(): Promise<Catalogue> {
    this.builtIn ??= readCatalogue(diskFiles(rulesFolder));
    return this.builtIn;
  }

  /** Finds the workspace and reads its config and rules, but no code. */
  async setup(request: CodeLocation & RuleSelection): Promise<Setup> {
    const { files, target } = await locate(request, this.languages);
    const solutionFolder = (await files.readDirectory(target)) ? target : folderOf(target);
    const config = await loadConfig(files, { solutionFolder });
    const { profiles, rules, rulesOnly } = request;
    const { root } = files;
    const ruleDirectories = request.ruleDirectories?.map((folder) =>
      root === undefined ? folder : relativePath(root, resolve(root, folder)),
    );
    const ruleSet = await loadRuleSet({
      files,
      config,
      catalogue: await this.catalogue(),
      profiles,
      ruleDirectories,
      rules,
      rulesOnly,
    });
    return { files, target, config, ruleSet };
  }

  /** The code as it is now, for graph queries and other readers of the model. */
  async model(request: CodeLocation & Control): Promise<CodeModel> {
    return (await this.load(await locate(request, this.languages), request)).model;
  }

  async analyze(request: AnalyzeRequest): Promise<AnalysisResult> {
    const started = performance.now();
    const setup = await this.setup(request);
    checkConfig(setup.config, setup.ruleSet);
    const hasRules = setup.ruleSet.rules.some(({ compiled }) => compiled);
    const { model, filesParsed } = hasRules
      ? await this.load(setup, request)
      : { model: emptyModel(setup.target), filesParsed: 0 };
    let result = await analyzeModel(model, setup.ruleSet, setup.config, request).finally(() => this.workspace.flush());
    if (request.minSeverity) result = withMinimumSeverity(result, request.minSeverity);
    if (request.includeSource) result = withSourceLines(result, model);
    const { pathsRelativeTo } = request;
    const { root } = setup.files;
    if (pathsRelativeTo !== undefined && root !== undefined)
      result = withPaths(result, (path) => relativePath(pathsRelativeTo, resolve(root, path)));
    return {
      ...result,
      summary: { ...result.summary, durationMs: Math.round(performance.now() - started) },
      work: { ...result.work, filesParsed },
    };
  }

  /** Runs rule text that may select anything, and gives rows. */
  async query(text: string, request: CodeLocation & Control): Promise<QueryResult> {
    const query = compileQuery(text);
    return queryModel(await this.model(request), query);
  }

  /** Writes what is still buffered to the cache, and frees memory. */
  async close(): Promise<void> {
    this.models.clear();
    await this.workspace.close();
  }

  private async load(
    { files, target }: Located,
    { signal, onProgress }: Control,
  ): Promise<{ model: CodeModel; filesParsed: number }> {
    const { snapshot, filesParsed } = await this.workspace.load({ files, target, signal, onProgress });
    const model = this.models.get(snapshot.hash) ?? new CodeModel(snapshot, this.workspace.results);
    this.models.delete(snapshot.hash);
    this.models.set(snapshot.hash, model);
    for (const hash of [...this.models.keys()].slice(0, -MOST_MODELS_KEPT)) this.models.delete(hash);
    return { model, filesParsed };
  }
}

/** Without a rule to run there is no reason to read the code. */
function emptyModel(target: string): CodeModel {
  return new CodeModel({
    hash: '',
    target,
    targetKind: 'folder',
    languages: [],
    projects: [],
    notices: [],
    failures: [],
    unanalysed: [],
    skipped: [],
  });
}

/** One analysis, with an engine of its own. */
export async function analyze(request: AnalyzeRequest, options?: EngineOptions): Promise<AnalysisResult> {
  const engine = new Engine(options);
  try {
    return await engine.analyze(request);
  } finally {
    await engine.close();
  }
}
