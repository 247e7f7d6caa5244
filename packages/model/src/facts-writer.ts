import type { NodeId } from './facts.js';
import { alignToWord, GENERATED_FLAG, HEADER_BYTES, Section } from './facts-layout.js';
import type { Kind, Role } from './syntax-kinds.js';

const utf8 = new TextEncoder();

/** Builds the buffer that `Facts` reads. Open a node, write its children, close it. */
export class FactsWriter {
  private readonly kinds: number[] = [];
  private readonly roles: number[] = [];
  private readonly starts: number[] = [];
  private readonly ends: number[] = [];
  private readonly parents: number[] = [];
  private readonly subtreeEnds: number[] = [];
  private readonly names: number[] = [];
  private readonly declarations: { node: NodeId; modifiers: number; nameStart: number }[] = [];
  private readonly comments: number[] = [];
  private readonly errors: number[] = [];
  private readonly stringIds = new Map<string, number>([['', 0]]);
  private current: NodeId = 0;

  constructor(private readonly text: string) {}

  open(kind: Kind, role: Role, start: number, end: number, name?: string): NodeId {
    const node = this.kinds.length;
    this.kinds.push(kind);
    this.roles.push(role);
    this.starts.push(start);
    this.ends.push(end);
    this.parents.push(this.current);
    this.subtreeEnds.push(node + 1);
    this.names.push(name === undefined ? 0 : this.intern(name));
    this.current = node;
    return node;
  }

  /** Closes the innermost open node. */
  close(): void {
    this.subtreeEnds[this.current] = this.kinds.length;
    this.current = this.parents[this.current] as number;
  }

  /** Records a node's `Modifier` bits and where its name is written. At most once per node. */
  declare(node: NodeId, modifiers: number, nameStart: number): void {
    this.declarations.push({ node, modifiers, nameStart });
  }

  /** Comments must be added in source order. */
  comment(start: number, end: number): void {
    this.comments.push(start, end);
  }

  error(offset: number, message: string): void {
    this.errors.push(offset, this.intern(message));
  }

  /** The string's index in `Facts.strings`. */
  intern(text: string): number {
    let id = this.stringIds.get(text);
    if (id === undefined) {
      id = this.stringIds.size;
      this.stringIds.set(text, id);
    }
    return id;
  }

  /** Every string so far, in the order of `Facts.strings`. */
  get strings(): Iterable<string> {
    return this.stringIds.keys();
  }

  finish(options: { readonly isGenerated: boolean; readonly extra?: ArrayLike<number> }): Uint8Array {
    const declarations = this.declarations.sort((a, b) => a.node - b.node);
    const strings = [...this.stringIds.keys()];
    let stringEnd = 0;
    const sections: Record<Exclude<Section, Section.Count>, ArrayBufferView> = {
      [Section.Kinds]: new Uint16Array(this.kinds),
      [Section.Roles]: new Uint8Array(this.roles),
      [Section.Starts]: new Uint32Array(this.starts),
      [Section.Ends]: new Uint32Array(this.ends),
      [Section.Parents]: new Uint32Array(this.parents),
      [Section.SubtreeEnds]: new Uint32Array(this.subtreeEnds),
      [Section.Names]: new Uint32Array(this.names),
      [Section.DeclarationNodes]: new Uint32Array(declarations.map(({ node }) => node)),
      [Section.DeclarationModifiers]: new Uint32Array(declarations.map(({ modifiers }) => modifiers)),
      [Section.DeclarationNameStarts]: new Uint32Array(declarations.map(({ nameStart }) => nameStart)),
      [Section.Comments]: new Uint32Array(this.comments),
      [Section.Errors]: new Uint32Array(this.errors),
      [Section.LineStarts]: new Uint32Array(lineStarts(this.text)),
      [Section.Extra]: new Uint32Array(options.extra ?? []),
      [Section.StringEnds]: new Uint32Array(strings.map(({ length }) => (stringEnd += length))),
      [Section.StringText]: utf8.encode(strings.join('')),
      [Section.SourceText]: utf8.encode(this.text),
    };
    return pack(Object.values(sections), options.isGenerated ? GENERATED_FLAG : 0);
  }
}

function pack(sections: readonly ArrayBufferView[], flags: number): Uint8Array {
  const bytes = new Uint8Array(sections.reduce((size, { byteLength }) => size + alignToWord(byteLength), HEADER_BYTES));
  new Uint32Array(bytes.buffer).set([...sections.map(({ byteLength }) => byteLength), flags]);
  let offset = HEADER_BYTES;
  for (const section of sections) {
    bytes.set(new Uint8Array(section.buffer, section.byteOffset, section.byteLength), offset);
    offset += alignToWord(section.byteLength);
  }
  return bytes;
}

function lineStarts(text: string): number[] {
  const starts = [0];
  const lineEnd = /\r\n?|\n/g;
  while (lineEnd.test(text)) starts.push(lineEnd.lastIndex);
  return starts;
}
