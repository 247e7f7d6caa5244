import { posix } from 'node:path';
import type { Problem } from '@codecharter/files';
import { isTreePath } from '../tree.js';
import type { XmlElement } from '../xml.js';
import { expandProperties } from './expand.js';
import { findMatches, Glob, hasWildcard } from './globs.js';
import { type Guess, type Place, Scope } from './scope.js';
import {
  commonProps,
  commonTargets,
  isKnownSdk,
  sdkProps,
  sdkTargets,
  TOOLSET_FOLDER,
  TOOLSET_PROPERTIES,
} from './sdk.js';
import type { Session } from './session.js';
import { escapeValue, splitList, unescapeValue } from './syntax.js';

/** Where elements come from, and whether they apply. Those that only might apply still cast doubt. */
export interface Origin {
  readonly file: string;
  readonly isToolset: boolean;
  readonly applies: Guess<boolean>;
}

export interface DeferredGroup {
  readonly element: XmlElement;
  readonly origin: Origin;
}

export function placeOf(element: XmlElement, { file, isToolset }: Origin): Place {
  return { file, line: isToolset ? 1 : element.line };
}

export function isRuledOut({ value, doubt }: Guess<boolean>): boolean {
  return !value && !doubt;
}

/** `origin`, for what also depends on `condition`. */
export function narrow(origin: Origin, condition: Guess<boolean>): Origin {
  if (isRuledOut(condition)) return { ...origin, applies: condition };
  const { value, doubt } = origin.applies;
  return { ...origin, applies: { value: value && condition.value, doubt: doubt ?? condition.doubt } };
}

/** Files that a restore or a build would create. */
const RESTORED = /\/(packages|obj|\.nuget|\.paket)\//i;

/** MSBuild's first pass: properties and imports from top to bottom. Item groups wait for the second. */
export class PropertyPass {
  readonly scope: Scope;
  readonly itemGroups: DeferredGroup[] = [];
  readonly notices: Problem[] = [];
  readonly #fixed: ReadonlySet<string>;
  readonly #imported = new Set<XmlElement>();
  /** Also has files that only might be imported, so that cycles among them end. */
  readonly #considered = new Set<XmlElement>();
  #hasSdk = false;

  /** The project cannot change `globals`, which are unescaped. */
  constructor(
    private readonly session: Session,
    projectFile: string,
    globals: Readonly<Record<string, string>>,
  ) {
    this.scope = new Scope(session.tree, projectFile);
    const { dir, base, name, ext } = posix.parse(projectFile);
    const fixed = {
      ...globals,
      MSBuildProjectFullPath: projectFile,
      MSBuildProjectDirectory: dir,
      MSBuildProjectDirectoryNoRoot: dir.slice(1),
      MSBuildStartupDirectory: dir,
      MSBuildProjectFile: base,
      MSBuildProjectName: name,
      MSBuildProjectExtension: ext,
    };
    this.#fixed = new Set(Object.keys(fixed).map((key) => key.toLowerCase()));
    for (const [key, value] of Object.entries({ ...TOOLSET_PROPERTIES, ...fixed })) {
      this.scope.setProperty(key, escapeValue(value));
    }
  }

  async run(): Promise<this> {
    const file = this.scope.projectFile;
    await this.#document({ file, isToolset: false, applies: { value: true, doubt: undefined } });
    return this;
  }

  async #document(origin: Origin): Promise<void> {
    const root = await this.session.document(origin.file);
    if (this.#imported.has(root)) return;
    if (origin.applies.value) this.#imported.add(root);
    else if (this.#considered.has(root)) return;
    this.#considered.add(root);

    const named = root.children.filter(({ name }) => name === 'Sdk').map(({ attributes }) => attributes.Name ?? '');
    const sdks = sdkNames([root.attributes.Sdk ?? '', ...named].join(';'));
    // In an imported file, an SDK that is not known is an addition to the project's own.
    const bringsSdk = origin.file === this.scope.projectFile ? sdks.length > 0 : sdks.some(isKnownSdk);
    if (bringsSdk) await this.#sdkProps(sdks, root, origin);
    await this.#children(root, origin);
    if (bringsSdk) await this.#toolset(sdkTargets(), origin);
  }

  async #sdkProps(sdks: readonly string[], element: XmlElement, origin: Origin): Promise<void> {
    if (!this.#hasSdk && !sdks.some(isKnownSdk)) {
      this.notices.push({
        code: 'unknown-sdk',
        message: `The SDK ${sdks.join(', ')} ships as a package, so Microsoft.NET.Sdk is evaluated in its place.`,
        ...this.scope.locate(placeOf(element, origin)),
        remedy: 'If it adds usings or symbols that the code needs, repeat them in the project.',
      });
    }
    this.#hasSdk = true;
    await this.#toolset(sdkProps(sdks), origin);
  }

  async #toolset(parts: readonly XmlElement[], { applies }: Origin): Promise<void> {
    for (const part of parts) {
      if (this.#imported.has(part)) continue;
      this.#imported.add(part);
      await this.#children(part, { file: this.scope.projectFile, isToolset: true, applies });
    }
  }

  async #children(parent: XmlElement, origin: Origin): Promise<void> {
    for (const element of parent.children) {
      if (element.name === 'ItemGroup' || element.name === 'ItemDefinitionGroup') {
        this.itemGroups.push({ element, origin });
      } else if (element.name === 'Choose') {
        await this.#choose(element, origin);
      } else if (element.name === 'PropertyGroup' || element.name === 'Import' || element.name === 'ImportGroup') {
        const inner = narrow(origin, await this.#test(element, origin, posix.dirname(origin.file)));
        if (isRuledOut(inner.applies)) continue;
        if (element.name === 'Import') await this.#import(element, inner);
        else if (element.name === 'ImportGroup') await this.#children(element, inner);
        else await this.#properties(element, inner);
      }
    }
  }

  async #choose(choose: XmlElement, origin: Origin): Promise<void> {
    let remaining = origin;
    for (const branch of choose.children) {
      const { value, doubt } = await this.#test(branch, origin, this.scope.folder);
      const taken = narrow(remaining, { value, doubt });
      if (!isRuledOut(taken.applies)) await this.#children(branch, taken);
      remaining = narrow(remaining, { value: !value, doubt });
      if (isRuledOut(remaining.applies)) return;
    }
  }

  #properties({ children }: XmlElement, origin: Origin): Promise<void> {
    const { scope } = this;
    let done = 0;
    return scope.tree.settle(() => {
      for (const element of children.slice(done)) {
        if (!this.#fixed.has(element.name.toLowerCase())) this.#property(element, origin);
        done++;
      }
    });
  }

  #property(element: XmlElement, origin: Origin): void {
    const { scope } = this;
    const { applies } = narrow(origin, this.#testNow(element, origin, scope.folder));
    if (isRuledOut(applies)) return;
    const { value, doubt } = scope.track(() =>
      applies.value ? expandProperties(element.text, scope) : scope.property(element.name),
    );
    scope.setProperty(element.name, value, doubt ?? applies.doubt);
  }

  #test(element: XmlElement, origin: Origin, folder: string): Promise<Guess<boolean>> {
    return this.scope.tree.settle(() => this.#testNow(element, origin, folder));
  }

  #testNow(element: XmlElement, origin: Origin, folder: string): Guess<boolean> {
    const { scope } = this;
    scope.place = placeOf(element, origin);
    return scope.track(() => this.session.conditions.test(element.attributes.Condition, scope, folder));
  }

  async #import(element: XmlElement, origin: Origin): Promise<void> {
    const { scope } = this;
    const { tree } = scope;
    const { Project: written = '', Sdk: sdk } = element.attributes;
    if (sdk) return origin.applies.value ? this.#importSdk(sdkNames(sdk), element, origin) : undefined;

    const { value: patterns, doubt } = await tree.settle(() => scope.track(() => expandProperties(written, scope)));
    if (doubt) this.notices.push(doubt);
    const folder = posix.dirname(origin.file);
    for (const pattern of splitList(patterns)) {
      if (hasWildcard(pattern)) {
        for (const { path } of await findMatches(new Glob(pattern, folder, tree), tree)) await this.#file(path, origin);
        continue;
      }
      const path = tree.resolve(folder, unescapeValue(pattern));
      const file = await tree.settle(() => tree.findFile(path));
      if (file) await this.#file(file, origin);
      else if (!doubt && origin.applies.value) await this.#importMissing(path, element, origin);
    }
  }

  #file(file: string, { applies }: Origin): Promise<void> {
    return this.#document({ file, isToolset: false, applies });
  }

  async #importSdk(sdks: readonly string[], element: XmlElement, origin: Origin): Promise<void> {
    if (origin.file !== this.scope.projectFile && !sdks.some(isKnownSdk)) return;
    const name = element.attributes.Project?.toLowerCase();
    if (name === 'sdk.props') await this.#sdkProps(sdks, element, origin);
    if (name === 'sdk.targets') await this.#toolset(sdkTargets(), origin);
  }

  async #importMissing(path: string, element: XmlElement, origin: Origin): Promise<void> {
    if (path.startsWith(`${TOOLSET_FOLDER}/`)) {
      if (/\/Microsoft\.Common\.props$/i.test(path)) await this.#toolset(commonProps(), origin);
      if (/\.(CSharp|Common)\.targets$/i.test(path))
        await this.#toolset([...commonProps(), ...commonTargets()], origin);
    } else if (!isTreePath(path) || !RESTORED.test(`/${this.scope.tree.relative(path)}`)) {
      this.notices.push({
        code: 'import-not-found',
        message: `The import "${element.attributes.Project}" does not exist, and is left out.`,
        ...this.scope.locate(placeOf(element, origin)),
        remedy: "Correct the path, or add an Exists('...') condition if the file is optional.",
      });
    }
  }
}

/** The names in `A/1.0;B`. */
function sdkNames(list: string): string[] {
  return splitList(list).map((sdk) => sdk.replace(/\s*\/.*/, ''));
}
