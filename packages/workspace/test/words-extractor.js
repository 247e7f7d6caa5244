// The extractor of a tiny language in which each word is a node. It is JavaScript because workers import it.
import { isMainThread } from 'node:worker_threads';
import { FactsWriter, Kind, Role } from '@codecharter/model';

const refusesWorkers = import.meta.url.endsWith('?no-workers');

export async function createExtractor() {
  if (refusesWorkers && !isMainThread) throw new Error('no workers');
  return {
    extract(text, _path, options) {
      if (text.includes('THROW')) throw new Error('it broke');
      if (text.includes('DEEP') && isMainThread) throw new RangeError('Maximum call stack size exceeded');
      if (text.includes('CRASH') && !isMainThread) process.exit(3);
      while (text.includes('HANG') && !isMainThread);
      const writer = new FactsWriter(text);
      writer.open(Kind.CompilationUnit, Role.None, 0, text.length, options);
      for (const { 0: word, index } of text.matchAll(/\S+/g)) {
        writer.open(Kind.ClassDeclaration, Role.Members, index, index + word.length, word);
        writer.close();
      }
      writer.close();
      return writer.finish({ isGenerated: false, extra: [isMainThread ? 0 : 1] });
    },
  };
}
