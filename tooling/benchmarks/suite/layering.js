// A layering constraint for any C# checkout, and edits that keep or break it.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { RuleStore } from '../../../packages/pathrule-store/dist/index.js';

export const METHOD = /^( +)public [^\n=]+\)\r?\n\1\{/m;

const tracked = (root, pattern) =>
  execFileSync('git', ['ls-files', '-z', pattern], { cwd: root, encoding: 'utf8', maxBuffer: 2 ** 28 })
    .split('\0')
    .filter((path) => path && !/test/i.test(path));

/** The production files that have a public method with a block body, and are not generated. */
export const editableFiles = (root) =>
  tracked(root, '*.cs').filter((path) => {
    const text = readFileSync(join(root, path), 'utf8');
    return METHOD.test(text) && !/auto-?generated|migrations/i.test(path + text.slice(0, 500));
  });

/** The largest project that another builds on, and a public class of the largest such other. */
function findLayers(root) {
  const read = (path) => readFileSync(join(root, path), 'utf8');
  const sources = tracked(root, '*.cs');
  const projects = tracked(root, '*.csproj')
    .map((path) => ({ path, files: sources.filter((file) => file.startsWith(`${dirname(path)}/`)) }))
    .sort((a, b) => b.files.length - a.files.length);
  for (const lower of projects) {
    const own = new Set(lower.files.map((path) => read(path).match(/^namespace ([\w.]+)/m)?.[1]));
    const uppers = projects.filter((other) => other !== lower && read(other.path).includes(basename(lower.path)));
    for (const path of uppers.flatMap(({ files }) => files)) {
      const [, namespace, name] = read(path).match(/^namespace ([\w.]+)[\s\S]*?public class (\w+)\s/m) ?? [];
      if (name && ![...own].some((each) => `${each}.`.startsWith(`${namespace}.`)))
        return { lower, namespace, type: `${namespace}.${name}` };
    }
  }
  throw new Error(`${root} has no project that builds on another.`);
}

/** Arms a constraint on the whole checkout, and gives a function for its nth edit, each time in another file. */
export async function armLayering(root) {
  const { lower, namespace, type } = findLayers(root);
  const text = `from d in TypeDependencies
where d.Project == "${basename(lower.path, '.csproj')}" && d.Target.Namespace.IsWithin("${namespace}")
select d`;
  const sentence = 'A layer never depends on one above it.';
  const store = new RuleStore(root);
  const rule = await store.add({
    name: 'Layers',
    body: sentence,
    path: '/',
    constraints: [{ sentence, message: 'Declare an interface below.', form: { kind: 'ccr', value: 'layers' } }],
  });
  await store.approve({
    rule: rule.id,
    expectedVersion: rule.version,
    constraintId: rule.constraints[0].id,
    query: { id: 'layers', text, parameters: {} },
    by: 'benchmark',
  });

  const files = editableFiles(root).filter((path) => lower.files.includes(path));
  const changes = [
    { change: (method, id) => `${method} _ = "${id}";` },
    { change: (method, id) => `${method.match(/^ +/)[0]}public int Added${id}() => 1;\n${method}` },
    { change: (method, id) => `${method} _ = new ${type}("${id}");`, isDenied: true },
  ];
  return (index, checkout = root) => {
    const { change, isDenied = false } = changes[index % changes.length];
    const path = join(checkout, files[(index * 7919) % files.length]);
    const id = crypto.randomUUID().slice(0, 8);
    return { path, isDenied, content: readFileSync(path, 'utf8').replace(METHOD, (method) => change(method, id)) };
  };
}
