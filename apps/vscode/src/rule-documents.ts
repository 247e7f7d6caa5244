import { posix } from 'node:path';
import { decodeText } from '@codecharter/files';
import {
  Disposable,
  EventEmitter,
  type FileChangeEvent,
  FileChangeType,
  type FileStat,
  FileSystemError,
  type FileSystemProvider,
  FileType,
  Uri,
  window,
  workspace,
} from 'vscode';
import type { RuleAddress, RuleTexts } from './logic/rule-texts.js';

export const RULE_SCHEME = 'pathrule';

const uriOf = ({ root, file }: RuleAddress): Uri =>
  Uri.from({ scheme: RULE_SCHEME, path: `/${posix.basename(file)}`, query: JSON.stringify({ root, file }) });

function addressOf(uri: Uri): RuleAddress {
  const address: RuleAddress | undefined = uri.query ? JSON.parse(uri.query) : undefined;
  if (!address || uriOf(address).path !== uri.path) throw FileSystemError.FileNotFound(uri);
  return address;
}

function unsupported(): never {
  throw FileSystemError.NoPermissions('Use the Path Rules view to create or move a rule.');
}

/** Shows a rule's body as a file of its own, so that saving goes through the store and its version check. */
export class RuleDocuments implements FileSystemProvider {
  private readonly changes = new EventEmitter<FileChangeEvent[]>();
  readonly onDidChangeFile = this.changes.event;
  readonly readDirectory = unsupported;
  readonly createDirectory = unsupported;
  readonly delete = unsupported;
  readonly rename = unsupported;

  constructor(private readonly texts: RuleTexts) {}

  async open(address: RuleAddress): Promise<void> {
    await this.refresh(uriOf(address));
    await window.showTextDocument(uriOf(address), { preview: false });
  }

  async refreshAll(): Promise<void> {
    const open = workspace.textDocuments.filter(({ uri }) => uri.scheme === RULE_SCHEME);
    // A rule that is gone or broken keeps its text on screen; saving it says what is wrong.
    await Promise.allSettled(open.map(({ uri }) => this.refresh(uri)));
  }

  watch(): Disposable {
    return Disposable.from();
  }

  async stat(uri: Uri): Promise<FileStat> {
    const { text, revision } = await this.texts.shown(addressOf(uri));
    return { type: FileType.File, ctime: 0, mtime: revision, size: Buffer.byteLength(text) };
  }

  async readFile(uri: Uri): Promise<Uint8Array> {
    return Buffer.from((await this.texts.shown(addressOf(uri))).text);
  }

  async writeFile(uri: Uri, content: Uint8Array): Promise<void> {
    const text = decodeText(content);
    if (!(await this.texts.save(addressOf(uri), text))) throw new Error('The rule has changed. Save again to choose.');
  }

  private async refresh(uri: Uri): Promise<void> {
    const isDirty = (): boolean =>
      workspace.textDocuments.some((document) => document.isDirty && document.uri.toString() === uri.toString());
    if (await this.texts.refresh(addressOf(uri), isDirty)) this.changes.fire([{ type: FileChangeType.Changed, uri }]);
  }
}
