import { isAbsolute, resolve } from 'node:path';
import {
  type AnalysisResult,
  type Catalogue,
  type Control,
  compileQuery,
  languagesOf,
  loadRuleSet,
  type Progress,
  type QueryResult,
  queryModel,
  type RuleSelection,
  readCatalogue,
} from '@codecharter/analysis';
import { loadConfig } from '@codecharter/config';
import { diskFiles, folderOf, relativePath, UserError } from '@codecharter/files';
import { csharp } from '@codecharter/lang-csharp';
import { typescript } from '@codecharter/lang-typescript';
import { CodeModel, type Language, NO_CACHE, type ProjectInfo, type ResultCache } from '@codecharter/model';
import type { Corpus, CorpusReader } from '@codecharter/requirements/corpus';
import { rulesFolder } from '@codecharter/rules';
import { Workspace } from '@codecharter/workspace';
import { type RunOptions, runAnalysis, type Setup } from './analysis-run.js';
import { namingRequirements } from './broken-criteria.js';
import { linkedPlugins } from './linked-plugins.js';
import { listedOnce } from './listed-once.js';
import { type CodeLocation, type Located, locate } from './locate.js';
import { asRepeated, isRepeatable, isWorthKeeping, runKey } from './repeated-run.js';

export interface EngineOptions {
  /** Languages beside the built-in ones. */
  readonly languages?: readonly Language[];
  /** `false` neither reads nor writes a cache on disk. The default is the user's cache folder. */
  readonly cacheDirectory?: string | false;
  /** `false` saves a little time if the engine is to read one state of the code, once. @internal */
  readonly keepsResults?: boolean;
  /** The most threads to parse on. */
  readonly workers?: number;
}

export type { Setup };

export interface LanguageSelection {
  /** The ids of the languages to read. All, by default. */
  readonly languages?: readonly string[] | undefined;
}

interface Extent extends LanguageSelection {
  /** The model will be asked only which file imports which, so it need not hold the code of modules. @internal */
  readonly importsSuffice?: boolean | undefined;
}

export type AnalyzeRequest = CodeLocation & RuleSelection & RunOptions;

/** Of whole targets, and again of single files, so that checking a few files does not push out the solution. */
const MOST_MODELS_KEPT = 2;

/** Analyses code with the built-in languages and rules. Keep one for many requests: each does only what changed. */
export class Engine {
  /** @internal */
  readonly languages: readonly Language[];
  private readonly workspace: Workspace;
  private readonly results: ResultCache;
  /** By snapshot hash, oldest first. */
  private readonly models = new Map<string, CodeModel>();
  private corpora: Promise<CorpusReader> | undefined;
  private builtIn: Promise<Catalogue> | undefined;

  constructor({ languages = [], keepsResults = true, ...options }: EngineOptions = {}) {
    this.languages = [csharp, typescript, ...languages];
    this.workspace = new Workspace({ ...options, languages: this.languages });
    this.results = keepsResults ? this.workspace.results : NO_CACHE;
  }

  /** @internal */
  catalogue(): Promise<Catalogue> {
    this.builtIn ??= readCatalogue(diskFiles(rulesFolder));
    return this.builtIn;
  }

  /** Finds the workspace and reads its config and rules, but no code. @internal */
  async setup(request: CodeLocation & RuleSelection): Promise<Setup> {
    const { files, target } = await locate(request, this.languages);
    const solutionFolder = (await files.readDirectory(target)) ? target : folderOf(target);
    const config = await loadConfig(files, { solutionFolder });
    const { rules, rulesOnly } = request;
    const { root } = files;
    const profiles = request.profiles?.map((name) =>
      root !== undefined && isAbsolute(name) ? relativePath(root, name).replace(/^(?!\.\.\/)/, './') : name,
    );
    const ruleDirectories = request.ruleDirectories?.map((folder) =>
      root === undefined ? folder : relativePath(root, resolve(root, folder)),
    );
    const ruleSet = await loadRuleSet({
      files,
      config,
      catalogue: await this.catalogue(),
      cache: this.results,
      findLinked: async (name) => (await linkedPlugins()).find((plugin) => plugin.name === name)?.root,
      profiles,
      ruleDirectories,
      rules,
      rulesOnly,
    });
    return { files, target, config, ruleSet };
  }

  /** The projects, without reading their code. @internal */
  async discover(request: CodeLocation): Promise<ProjectInfo[]> {
    const located = await locate(request, this.languages);
    return (await Promise.all(this.languages.map((language) => language.discover(located)))).flatMap(
      ({ projects }) => projects,
    );
  }

  /** The code as it is now, for graph queries and other readers of the model. */
  async model(request: CodeLocation & Control & Extent): Promise<CodeModel> {
    const known = this.languages.map(({ id }) => id);
    const unknown = request.languages?.find((id) => !known.includes(id));
    if (unknown !== undefined) {
      throw new UserError({
        code: 'unknown-language',
        message: `There is no language "${unknown}".`,
        remedy: `Use one of: ${known.join(', ')}.`,
      });
    }
    const { files, target } = await locate(request, this.languages);
    return (await this.load({ files: listedOnce(files), target }, request)).model;
  }

  /** The requirements as they are now, without the code. @internal */
  async corpus(request: CodeLocation & Control): Promise<Corpus> {
    const { files } = await locate(request, this.languages);
    this.corpora ??= import('@codecharter/requirements/corpus').then(
      ({ CorpusReader }) => new CorpusReader(this.workspace.results),
    );
    return (await this.corpora).read(files, request.signal);
  }

  async analyze(request: AnalyzeRequest): Promise<AnalysisResult> {
    const started = performance.now();
    const located = await locate(request, this.languages);
    const files = listedOnce(located.files);
    // An engine that holds a model has little to gain, and would pay for a recording at every edit.
    const recording = this.models.size === 0 && isRepeatable(request) ? this.workspace.record(files) : undefined;
    const setup = await this.setup({ ...request, files: recording?.files ?? files, target: located.target });
    const key = recording ? runKey(setup, request) : '';
    const earlier = (await recording?.recall(key)) as AnalysisResult | undefined;
    request.signal?.throwIfAborted();
    const result = earlier ? asRepeated(earlier) : await this.run(setup, request, started);
    if (!earlier && isWorthKeeping(result)) recording?.keep(key, result);
    return { ...result, summary: { ...result.summary, durationMs: Math.round(performance.now() - started) } };
  }

  private async run(setup: Setup, request: AnalyzeRequest, started: number): Promise<AnalysisResult> {
    const phases = [{ name: 'config and rules', ms: performance.now() - started }];
    const loader = {
      languages: this.languages,
      load: async (code: Located, stop?: AbortSignal) => {
        const signal = stop ? AbortSignal.any([stop, ...(request.signal ? [request.signal] : [])]) : request.signal;
        const loadStarted = performance.now();
        let discovered = loadStarted;
        const onProgress = (progress: Progress): void => {
          if (progress.phase === 'discover') discovered = performance.now();
          request.onProgress?.(progress);
        };
        const loaded = await this.load(code, { signal, onProgress, languages: languagesOf(setup.ruleSet) });
        phases.push(
          { name: 'discover', ms: discovered - loadStarted },
          { name: 'read and parse', ms: performance.now() - discovered },
        );
        return loaded;
      },
    };
    const result = await runAnalysis(setup, request, loader)
      .then((found) => namingRequirements(found, () => this.corpus({ files: setup.files, signal: request.signal })))
      .finally(() => this.workspace.flush());
    const { timings } = result;
    return timings ? { ...result, timings: { ...timings, phases: [...phases, ...timings.phases] } } : result;
  }

  /** Runs rule text that may select anything, and gives rows. */
  async query(text: string, request: CodeLocation & Control): Promise<QueryResult> {
    const query = compileQuery(text);
    return queryModel(await this.model(request), query);
  }

  /** Writes what is buffered to the cache, for other processes. `analyze` and `close` do so themselves. @internal */
  flush(): Promise<void> {
    return this.workspace.flush();
  }

  /** Writes what is still buffered to the cache, and frees memory. */
  async close(): Promise<void> {
    this.models.clear();
    await this.workspace.close();
  }

  private async load(
    { files, target }: Located,
    { signal, onProgress, languages, importsSuffice }: Control & Extent,
  ): Promise<{ model: CodeModel; filesParsed: number }> {
    // An engine that is asked more than once is better off with one model that serves every question.
    const importsOnly = importsSuffice && this.models.size === 0;
    const request = { files, target, languages, importsOnly, signal, onProgress };
    const { snapshot, filesParsed } = await this.workspace.load(request);
    const model = this.models.get(snapshot.hash) ?? new CodeModel(snapshot, this.results);
    this.models.delete(snapshot.hash);
    this.models.set(snapshot.hash, model);
    const alike = [...this.models].filter(
      ([, other]) => (other.snapshot.targetKind === 'file') === (snapshot.targetKind === 'file'),
    );
    for (const [hash] of alike.slice(0, -MOST_MODELS_KEPT)) this.models.delete(hash);
    return { model, filesParsed };
  }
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
