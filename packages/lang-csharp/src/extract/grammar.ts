import { readFile } from 'node:fs/promises';
import { setFlagsFromString } from 'node:v8';
import { Language, Parser, type Tree } from 'web-tree-sitter';

/** The build copies it there. The path leads to it from the sources and from their compiled form alike. */
const GRAMMAR_URL = new URL('../../dist/grammar/tree-sitter-c_sharp.wasm', import.meta.url);
/** Up to this many files, optimising the wasm code costs more than it saves. */
const FEW_FILES = 150;
const RUNTIME = Symbol.for('@codecharter/lang-csharp/tree-sitter-runtime');

/** Emscripten turns the options object that it is given into its module, and keeps the views of its memory current. */
interface Runtime {
  HEAPU32?: Uint32Array;
}

export interface Grammar {
  /** The name of each symbol, hidden ones too. */
  readonly symbolNames: readonly string[];
  /** Parses the text and lends the tree, with the memory that holds it, to `use`. */
  parse<T>(text: string, use: (tree: Tree, memory: Uint32Array) => T): T;
  /** As `parse`, but gives up at a syntax error, since tree-sitter's recovery can take very long. */
  parseValid<T>(text: string, use: (tree: Tree, memory: Uint32Array) => T): T | undefined;
}

let loading: Promise<Grammar> | undefined;

/** One grammar serves a thread, so the first call's `fileCount` decides how it is compiled. */
export function loadGrammar(fileCount: number): Promise<Grammar> {
  loading ??= load(fileCount);
  return loading;
}

async function load(fileCount: number): Promise<Grammar> {
  if (fileCount <= FEW_FILES) setFlagsFromString('--liftoff-only');
  const [runtime, wasm] = await Promise.all([startRuntime(), readFile(GRAMMAR_URL)]);
  const language = await Language.load(new Uint8Array(wasm.buffer, wasm.byteOffset, wasm.byteLength));
  const parser = new Parser().setLanguage(language);

  function lend<T>(tree: Tree, use: (tree: Tree, memory: Uint32Array) => T): T {
    try {
      return use(tree, runtime.HEAPU32 as Uint32Array);
    } finally {
      tree.delete();
    }
  }
  return {
    symbolNames: Array.from({ length: language.nodeTypeCount }, (_, id) => language.nodeTypeForId(id) ?? ''),
    parse: (text, use) => lend(parser.parse(text) as Tree, use),
    parseValid(text, use) {
      const tree = parser.parse(text, null, { progressCallback: ({ hasError }) => hasError });
      if (tree !== null) return lend(tree, (_, memory) => (tree.rootNode.hasError ? undefined : use(tree, memory)));
      parser.reset();
      return undefined;
    },
  };
}

/** web-tree-sitter starts once per thread, so several copies of this package must share what that start gave. */
function startRuntime(): Promise<Runtime> {
  const shared = Parser as { [RUNTIME]?: Promise<Runtime> };
  shared[RUNTIME] ??= (async () => {
    const runtime: Runtime = {};
    await Parser.init(runtime);
    if (runtime.HEAPU32 !== undefined) return runtime;
    throw new Error('web-tree-sitter is already in use in this thread. Analyse C# first, or in a worker.');
  })();
  return shared[RUNTIME];
}
