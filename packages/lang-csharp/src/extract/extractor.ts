import { type Extractor, type ExtractorModule, FactsWriter, Kind } from '@codecharter/model';
import { isGenerated } from './generated.js';
import { loadGrammar } from './grammar.js';
import { tokenize } from './lexer.js';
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
    writeTree(root ?? new SyntaxNode(Kind.CompilationUnit, 0, text.length), writer);
    for (let at = 0; at < comments.length; at += 2) writer.comment(comments[at] as number, comments[at + 1] as number);
    for (const { offset, message } of problems) writer.error(offset, message);
    const codeStart = tokens.count > 0 ? tokens.start(0) : text.length;
    return writer.finish({ isGenerated: isGenerated(path, text, comments, codeStart) });
  }
}

function writeTree(root: SyntaxNode, writer: FactsWriter): void {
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
    node = node.first;
  }
}
