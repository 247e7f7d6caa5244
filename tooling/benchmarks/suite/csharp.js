// The commands that are timed on a C# checkout. Each function gives one round's measurements by name.
import { editable } from './editable.js';
import { CODECHARTER, cloneOf, git, inRepository, newFolder, node } from './measure.js';

const AUTHOR = ['-c', 'user.name=Benchmark', '-c', 'user.email=benchmark@example.com'];

const analyze = (root, profile, cache) =>
  node([CODECHARTER, 'analyze', root, '--profile', `codecharter/${profile}`, '--output', 'json'], { cache });

export const floor = (root) => ({ floor: node([inRepository('tooling/benchmarks/suite/parse-floor.js'), root]) });

export const coldExport = (root) => ({
  export: node([CODECHARTER, 'graph', 'export', root, '--no-cache', '--format', 'json']),
});

export const coldRecommended = (root) => ({ recommended: analyze(root, 'recommended') });

export function incremental(checkout) {
  const [root, cache] = [cloneOf(checkout), newFolder()];
  const file = editable(root);
  const again = () => analyze(root, 'csharp-all', cache);
  const [all, unchanged] = [again(), again()];
  file.changeBody();
  const body = again();
  file.addMethod();
  return { all, unchanged, body, method: again() };
}

/** The cache knows the parent commit, but not the one that is compared with it. */
export function diff(checkout) {
  const [root, cache] = [cloneOf(checkout), newFolder()];
  const file = editable(root);
  const commitAndDiff = () => {
    file.addMethod();
    git(root, ...AUTHOR, 'commit', '--quiet', '--no-gpg-sign', '--no-verify', '-am', 'Add a method');
    return node([CODECHARTER, 'graph', 'diff', root, '--base', 'HEAD~1', '--head', 'HEAD'], { cache });
  };
  commitAndDiff();
  return { diff: commitAndDiff() };
}
