#!/usr/bin/env node
// Scores a type-level graph export against the oracle's output. See README.md.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';

const KINDS = ['inherits', 'implements', 'uses', 'calls', 'attribute', 'creates', 'references'];
const USAGE = 'usage: compare.mjs truth.json ours.json [--show N] [--strict] [--min-precision P] [--min-recall R]';

function readOptions() {
  const number = { type: 'string', default: '0' };
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { show: number, 'min-precision': number, 'min-recall': number, strict: { type: 'boolean' } },
  });
  if (positionals.length !== 2) throw new Error(USAGE);
  const [show, minPrecision, minRecall] = ['show', 'min-precision', 'min-recall'].map((name) => {
    if (values[name] === '' || !(Number(values[name]) >= 0)) throw new Error(`--${name} needs a number, 0 or more`);
    return Number(values[name]);
  });
  return { truthPath: positionals[0], oursPath: positionals[1], strict: values.strict, show, minPrecision, minRecall };
}

function readJson(path, ...lists) {
  const json = JSON.parse(readFileSync(path, 'utf8'));
  for (const list of lists) if (!Array.isArray(json?.[list])) throw new Error(`${path} has no "${list}" array`);
  return json;
}

const label = ({ from, to, kind }) => `${from} -${kind}-> ${to}`;
const byLabel = (edges) => new Map(edges.map((edge) => [label(edge), edge]));

/** The export's edges by type name, without duplicates or edges from a name to itself. */
function namedEdges({ nodes, edges }) {
  const names = new Map(nodes.map((node) => [node.id, node.name]));
  const name = (id) => names.get(id) ?? String(id).replace(/#\d+$/, '');
  const named = edges.map((edge) => ({ from: name(edge.sourceId), to: name(edge.targetId), kind: edge.kind }));
  return byLabel(named.filter((edge) => edge.from !== edge.to));
}

/** A test for edges that the compiler could neither confirm nor rule out. */
function unjudged({ unsure = [], unbound = [], memberOwners = {} }) {
  const candidates = byLabel(unsure);
  const owners = new Map(Object.entries(memberOwners).map(([name, types]) => [name, new Set(types)]));
  const names = new Map();
  for (const { from, name } of unbound) (names.get(from) ?? names.set(from, []).get(from)).push(name);
  return (edge) => {
    const open = names.get(edge.from) ?? [];
    if (candidates.has(label(edge))) return true;
    const declared = (name) => owners.get(name)?.has(edge.to);
    if (edge.kind === 'calls') return open.some((name) => !name.startsWith('.') && declared(name));
    if (edge.kind === 'references') return open.some((name) => name.startsWith('.') && declared(name));
    return edge.kind === 'creates' && open.includes('new()');
  };
}

function score(expected, actual, leaveOut = () => false) {
  const missed = [...expected].filter((key) => !actual.has(key));
  const unconfirmed = [...actual].filter((key) => !expected.has(key));
  const extra = unconfirmed.filter((key) => !leaveOut(key));
  const matched = expected.size - missed.length;
  const ratio = (wrong) => (matched + wrong.length === 0 ? 1 : matched / (matched + wrong.length));
  return {
    matched,
    missed,
    extra,
    leftOut: unconfirmed.length - extra.length,
    precision: ratio(extra),
    recall: ratio(missed),
  };
}

function printTable(rows) {
  const print = (name, ...cells) =>
    console.log(String(name).padEnd(11) + cells.map((cell) => String(cell).padStart(10)).join(''));
  print('', 'matched', 'missed', 'extra', 'left out', 'precision', 'recall');
  for (const [name, s] of rows) {
    print(name, s.matched, s.missed.length, s.extra.length, s.leftOut, s.precision.toFixed(4), s.recall.toFixed(4));
  }
}

/** Prints entries spread evenly over the sorted list, so that one namespace does not fill the sample. */
function printSample(title, list, limit) {
  const count = Math.min(Math.floor(limit), list.length);
  if (count === 0) return;
  const sorted = [...list].sort();
  console.log(`\n${title} (${count} of ${list.length})`);
  for (let i = 0; i < count; i++) console.log(`  ${sorted[Math.floor((i * list.length) / count)]}`);
}

function main() {
  const options = readOptions();
  const truth = readJson(options.truthPath, 'types', 'edges');
  const ours = readJson(options.oursPath, 'nodes', 'edges');

  const expected = byLabel(truth.edges);
  const actual = namedEdges(ours);
  const isUnjudged = unjudged(truth);
  const scoreEdges = (wanted) => {
    const keys = (edges) => new Set([...edges].filter(([, edge]) => wanted(edge)).map(([key]) => key));
    return score(keys(expected), keys(actual), (key) => !options.strict && isUnjudged(actual.get(key)));
  };

  const kinds = new Set([...KINDS, ...ours.edges.map((edge) => edge.kind)]);
  const rows = [
    ['types', score(new Set(truth.types.map((type) => type.id)), new Set(ours.nodes.map((node) => node.name)))],
    ...[...kinds].map((kind) => [kind, scoreEdges((edge) => edge.kind === kind)]),
  ];
  const overall = scoreEdges(() => true);

  printTable([...rows, ['all edges', overall]]);
  for (const [name, { missed, extra }] of rows) {
    printSample(`missed ${name}`, missed, options.show);
    printSample(`extra ${name}`, extra, options.show);
  }
  console.log(`\nprecision=${overall.precision.toFixed(4)} recall=${overall.recall.toFixed(4)}`);
  return overall.precision >= options.minPrecision && overall.recall >= options.minRecall ? 0 : 1;
}

try {
  process.exitCode = main();
} catch (error) {
  console.error(`compare: ${error.message}`);
  process.exitCode = 2;
}
