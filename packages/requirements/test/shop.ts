import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { diskFiles, type FileSource, memoryFiles } from '@codecharter/files';
import { csharp } from '@codecharter/lang-csharp';
import { typescript } from '@codecharter/lang-typescript';
import { CodeModel } from '@codecharter/model';
import { Workspace } from '@codecharter/workspace';
import { afterAll } from '@jest/globals';
import { acceptRequirement, CorpusReader, checkRequirements, reviewRequirement, traceOf } from '../src/index.js';

export type Files = Record<string, string | Uint8Array>;

const workspace = new Workspace({ languages: [csharp, typescript], cacheDirectory: false, workers: 0 });
const folders: string[] = [];
afterAll(async () => {
  await workspace.close();
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

export async function traceIn(source: Files | FileSource) {
  const files = typeof source.readFile === 'function' ? (source as FileSource) : memoryFiles(source as Files);
  const { snapshot } = await workspace.load({ files, target: '' });
  return traceOf(await new CorpusReader().read(files), new CodeModel(snapshot));
}

export const req = (heading: string, yaml = '', prose = '') =>
  `## ${heading}\n\n\`\`\`req\n${yaml}\n\`\`\`\n\n${prose}\n\n`;

export const CODE = {
  'Invoice.cs': `namespace Shop;
public class Invoice {
  public const int Limit = 10;
  public void Issue(ILedger ledger) { ledger.Post(Limit + 1); }
  public void Print() { new Printer().Run(); }
  public void Print(int copies) { }
  public override string ToString() => "invoice";
}
`,
  'Ledger.cs': `namespace Shop;
public interface ILedger { void Post(int amount); }
public class Ledger : ILedger {
  public void Post(int amount) { Audit.Write(amount.ToString()); }
  public void Close() { new Archive(); }
}
public static class Audit { public static void Write(string line) { } }
public class Archive { }
`,
  'Printer.cs':
    'namespace Shop;\npublic class Printer { public void Run() { } public void Clean() { new Brush(); } }\npublic class Brush { }\n',
  'Orphan.cs': 'namespace Shop;\npublic class Orphan { public override string ToString() => ""; }\n',
  'Tests.cs': 'namespace Shop;\npublic class InvoiceTests { public void Rejects() { new Invoice(); } }\n',
};

/** A workspace on disk, for what writes. */
export function onDisk(initial: Files) {
  const root = mkdtempSync(join(tmpdir(), 'réq '));
  folders.push(root);
  const files = diskFiles(root);
  const write = (changes: Files) => {
    for (const [path, content] of Object.entries(changes)) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), content);
    }
  };
  const read = (path: string) => readFileSync(join(root, path), 'utf8');
  const trace = () => traceIn(files);
  write(initial);
  return {
    root,
    to: { files },
    write,
    read,
    trace,
    replace(path: string, from: string, to: string) {
      if (!read(path).includes(from)) throw new Error(`${path} does not have ${from}`);
      write({ [path]: read(path).replaceAll(from, to) });
    },
    async accept(id: string) {
      const now = await trace();
      return acceptRequirement(now, { files }, { id, by: 'Ada', state: reviewRequirement(now, id).state });
    },
    check: async () => checkRequirements(await trace(), { rules: new Map() }),
  };
}
