// The work that is timed on a C# checkout. Each function gives one round's measurements by name.
import { execFileSync } from 'node:child_process';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { CODECHARTER, compiler, inRepository, newFolder, node, percentile } from './measure.js';

const SERVER_CALLS = 20;

const analyze = (root, profile, cache) =>
  node([CODECHARTER, 'analyze', root, '--profile', `codecharter/${profile}`, '--output', 'json'], { cache });

/** A class of middling size with a method that has a block body, and two ways to edit it. */
function editable(root) {
  const METHOD = /^( +)public [^\n=]+\)\r?\n\1\{/m;
  const candidates = execFileSync('git', ['ls-files', '-z', '*.cs'], { cwd: root, encoding: 'utf8' })
    .split('\0')
    .filter((path) => path && !/test/i.test(path))
    .map((path) => join(root, path))
    .filter((path) => METHOD.test(readFileSync(path, 'utf8')))
    .sort((a, b) => statSync(a).size - statSync(b).size);
  const path = candidates[candidates.length >> 1];
  const change = (replace) => writeFileSync(path, readFileSync(path, 'utf8').replace(METHOD, replace));
  const unique = () => crypto.randomUUID().slice(0, 8);
  return {
    path,
    changeBody: () => change((method) => `${method} _ = "${unique()}";`),
    addMethod: () => change((method) => `${method.match(/^ +/)[0]}public int Added${unique()}() => 1;\n${method}`),
  };
}

export function peers(root) {
  return { compiler: compiler(root), floor: node([inRepository('tooling/benchmarks/suite/parse-floor.js'), root]) };
}

export function cold(root) {
  return {
    export: node([CODECHARTER, 'graph', 'export', root, '--no-cache', '--format', 'json']),
    recommended: analyze(root, 'recommended'),
  };
}

export function incremental(root) {
  const cache = newFolder();
  const file = editable(root);
  const again = () => analyze(root, 'csharp-all', cache);
  const [all, unchanged] = [again(), again()];
  file.changeBody();
  const body = again();
  file.addMethod();
  const method = again();
  const graphDiff = () => node([CODECHARTER, 'graph', 'diff', root, '--base', 'HEAD~1', '--head', 'HEAD'], { cache });
  graphDiff();
  return { all, unchanged, body, method, diff: graphDiff() };
}

export async function server(root) {
  const file = editable(root);
  execFileSync(process.execPath, [CODECHARTER, 'config', 'init'], { cwd: root });
  const client = new Client({ name: 'bench', version: '1' });
  const env = { ...process.env, CODECHARTER_CACHE_DIR: newFolder() };
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [CODECHARTER, 'mcp'], cwd: root, env }),
  );
  const call = async (name, input) => {
    const started = performance.now();
    const { isError, content } = await client.callTool({ name, arguments: input }, undefined, { timeout: 600_000 });
    if (isError) throw new Error(`${name}: ${content[0].text}`);
    return (performance.now() - started) / 1000;
  };
  const slowOf = async (next) => {
    const times = [];
    for (let index = 0; index <= SERVER_CALLS; index++) times.push(await next(index));
    // The first call warms the server.
    return { seconds: percentile(times.slice(1), 0.95) };
  };
  try {
    const queries = ['graph_overview', 'graph_hubs', 'graph_cycles'];
    const graph = await slowOf((index) => call(queries[index % queries.length], { path: root }));
    const analyzeFile = await slowOf(() => {
      file.changeBody();
      return call('analyze_file', { path: file.path });
    });
    return { graph, analyzeFile };
  } finally {
    await client.close();
  }
}
