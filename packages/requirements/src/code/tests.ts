import { type CodeModel, type FileModel, Kind, NO_NODE, type NodeId, Role } from '@codecharter/model';
import type { PinnedCode } from '../corpus/pins.js';
import { fingerprintOf } from './fingerprint.js';
import { stringAt } from './mark-syntax.js';
import { type CodeSymbol, type CodeView, hashOfSymbol, type Symbols, shapeOfSymbol } from './symbols.js';

/** A test, or a group of tests, in the code. */
export interface TestCode {
  readonly view: CodeView;
  /** As a test runner names it, without arguments. */
  readonly runnerName: string;
  /** How the runner's names of the tests in it go on, if it is a group. */
  readonly separator: '.' | ' ' | undefined;
  /** A whole file's tests. */
  readonly isFile: boolean;
  pinned(): PinnedCode;
}

export function pinnedSymbol(symbols: Symbols, symbol: CodeSymbol): PinnedCode {
  return {
    name: symbols.nameOf(symbol),
    hash: hashOfSymbol(symbol),
    // Comparing needs no shape; only writing a pin does.
    get shape() {
      return shapeOfSymbol(symbol);
    },
  };
}

export function declaredTest(symbols: Symbols, symbol: CodeSymbol): TestCode {
  const isFile = symbol.kind === 'file' || (symbol.kind === 'type' && symbol.element.symbol?.kind === 'Module');
  return {
    view: symbols.view(symbol),
    runnerName: symbol.kind === 'file' ? symbol.element.path : symbol.element.fullName,
    separator: symbol.kind === 'member' ? undefined : '.',
    isFile,
    pinned: () => pinnedSymbol(symbols, symbol),
  };
}

const TEST_CALL = /^(it|test|describe|suite|context)\b/;

/** The title of a call such as `it('title', ...)`. */
function titleOf({ facts }: FileModel, node: NodeId): string | undefined {
  if (facts.kind(node) !== Kind.InvocationExpression || !TEST_CALL.test(facts.textOf(node))) return undefined;
  const [first, second] = facts.children(facts.child(node, Role.ArgumentList));
  if (first === undefined || second === undefined) return undefined;
  return stringAt(facts, first) ?? stringAt(facts, facts.child(first, Role.Expression));
}

/** A test that is a call with a title, and not a declaration. Its name joins the titles around it, as jest does. */
export function titledTest(file: FileModel, node: NodeId): TestCode | undefined {
  if (titleOf(file, node) === undefined) return undefined;
  const { facts } = file;
  const titles: string[] = [];
  for (let at = node; at !== NO_NODE; at = facts.parent(at)) titles.unshift(...[titleOf(file, at) ?? []].flat());
  const name = titles.join(' ');
  const body = facts.children(facts.child(node, Role.ArgumentList)).slice(1);
  return {
    view: { name, kind: 'test', file: file.path, line: facts.lineAt(facts.start(node)) },
    runnerName: name,
    separator: /^(it|test)\b(?!\.describe)/.test(facts.textOf(node)) ? undefined : ' ',
    isFile: false,
    pinned: () => ({
      name,
      hash: fingerprintOf([{ facts, node }]),
      shape: fingerprintOf(body.map((argument) => ({ facts, node: argument }))),
    }),
  };
}

export function titledTestsIn({ files }: CodeModel): TestCode[] {
  return files
    .filter(({ facts }) => facts.strings.some((name) => name === 'it' || name === 'test'))
    .flatMap((file) =>
      [...file.facts.descendants(0, Kind.InvocationExpression)].flatMap((node) => titledTest(file, node) ?? []),
    );
}
