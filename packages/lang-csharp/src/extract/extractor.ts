import { type Extractor, type ExtractorModule, FactsWriter, KIND_NAMES, Kind } from '@codecharter/model';
import { isGenerated } from './generated.js';
import { loadGrammar } from './grammar.js';
import { tokenize } from './lexer.js';
import { outlineOf } from './outline.js';
import { TokenParser } from './parser.js';
import { NO_NAME_START, SyntaxNode } from './syntax-node.js';

export const createExtractor: ExtractorModule['createExtractor'] = async ({ fileCount }) =>
  new CSharpExtractor(new TokenParser(await loadGrammar(fileCount)));

class CSharpExtractor implements Extractor {
  constructor(private readonly parser: TokenParser) {}

  /** `options` is the preprocessor symbols, joined by `;`. */
  extract(text: string, path: string, options: string): Uint8Array {
    const { tokens, comments, problems } = tokenize(text, new Set(options.split(';')));
    const writer = new FactsWriter(text);
    const root = this.parser.parse(tokens, text.length);
    if (root === undefined) writer.error(0, 'Syntax error');
    const unit = root ?? new SyntaxNode(Kind.CompilationUnit, 0, text.length);
    const kinds = writeTree(unit, writer);
    const extra = outlineOf(unit, text, writer.strings, kinds);
    for (let at = 0; at < comments.length; at += 2) writer.comment(comments[at] as number, comments[at + 1] as number);
    for (const { offset, message } of problems) writer.error(offset, message);
    const codeStart = tokens.count > 0 ? tokens.start(0) : text.length;
    return writer.finish({ isGenerated: isGenerated(path, text, comments, codeStart), extra });
  }
}

/** Returns a 1 for each kind of node in the tree. */
function writeTree(root: SyntaxNode, writer: FactsWriter): Uint8Array {
  const kinds = new Uint8Array(KIND_NAMES.length);
  const ancestors: SyntaxNode[] = [];
  for (let node: SyntaxNode | undefined = root; node !== undefined || ancestors.length > 0; ) {
    if (node === undefined) {
      writer.close();
      node = ancestors.pop()?.next;
      continue;
    }
    const id = writer.open(node.kind, node.role, node.start, node.end, node.name === '' ? undefined : node.name);
    if (node.nameStart !== NO_NAME_START) writer.declare(id, node.modifiers, node.nameStart);
    else if (node.modifiers !== 0) writer.declare(id, node.modifiers, node.start);
    ancestors.push(node);
    kinds[node.kind] = 1;
    node = node.first;
  }
  return kinds;
}
