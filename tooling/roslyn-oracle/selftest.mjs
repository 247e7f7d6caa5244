#!/usr/bin/env node
// Checks the oracle against sample/expected.txt, and compare.mjs against exports with known faults.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const local = (path) => fileURLToPath(new URL(path, import.meta.url));
const temp = mkdtempSync(join(tmpdir(), 'roslyn-oracle-selftest-'));
process.on('exit', () => rmSync(temp, { recursive: true }));
const truthPath = join(temp, 'truth.json');
const oursPath = join(temp, 'ours.json');

function oracle(input) {
  const run = spawnSync('bash', [local('oracle'), local(input), truthPath], { encoding: 'utf8' });
  assert.equal(run.status, 0, run.stderr);
  return JSON.parse(readFileSync(truthPath, 'utf8'));
}

const describe = (graph) => [
  ...graph.types.map((t) => `type ${t.id} ${t.kind} ${t.file}:${t.line}`),
  ...graph.edges.map((e) => `edge ${e.from} ${e.kind} ${e.to}`),
  ...graph.unsure.map((e) => `unsure ${e.from} ${e.kind} ${e.to}`),
  ...graph.unbound.map((u) => `unbound ${u.from} ${u.name}`),
];

const expected = readFileSync(local('sample/expected.txt'), 'utf8').trim().split(/\r?\n/);
const truth = oracle('sample');
assert.deepEqual(describe(truth), expected);
assert.deepEqual(oracle('sample/App/App.csproj').edges, truth.edges);
assert.deepEqual(describe(oracle('sample/Sample.slnx')), expected);
assert.equal(spawnSync('bash', [local('oracle'), join(temp, 'absent'), oursPath]).status, 2);

function compare(edges, ...flags) {
  writeFileSync(
    oursPath,
    JSON.stringify({
      nodes: truth.types.map(({ id }) => ({ id: `${id}#2`, name: id })),
      edges: edges.map(({ from, to, kind }) => ({ sourceId: `${from}#2`, targetId: `${to}#2`, kind, weight: 1 })),
    }),
  );
  const run = spawnSync(process.execPath, [local('compare.mjs'), truthPath, oursPath, ...flags], { encoding: 'utf8' });
  return [run.status, run.stdout.trimEnd().split('\n').at(-1)];
}

const count = truth.edges.length;
const result = (precision, recall) => `precision=${precision.toFixed(4)} recall=${recall.toFixed(4)}`;
const wrong = { from: 'Shop.Handler', to: 'Acme.Entity', kind: 'calls' };
const unjudged = [
  { from: 'Shop.Report', to: 'Shop.Printer', kind: 'calls' },
  { from: 'Shop.Handler', to: 'Acme.Order', kind: 'calls' },
  { from: 'Shop.Sender', to: 'Acme.Order', kind: 'creates' },
];

assert.deepEqual(compare(truth.edges, '--min-precision', '1', '--min-recall', '1'), [0, result(1, 1)]);
assert.deepEqual(compare(truth.edges.slice(1), '--min-recall', '1', '--show', '5'), [
  1,
  result(1, (count - 1) / count),
]);
assert.deepEqual(compare([...truth.edges, wrong], '--min-precision', '1'), [1, result(count / (count + 1), 1)]);
assert.deepEqual(compare([...truth.edges, ...unjudged]), [0, result(1, 1)]);
assert.deepEqual(compare([...truth.edges, ...unjudged], '--strict'), [0, result(count / (count + 3), 1)]);
assert.deepEqual(compare(truth.edges, '--min-recall', 'high'), [2, '']);

console.log('selftest passed');
