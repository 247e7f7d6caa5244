// Usage: pnpm bench <a C# checkout>... [--runs 3] [--only peers,cold,incremental,server]
// Runs the compiler and CodeCharter in turns, and prints medians, ratios and peak memory. Needs the .NET 10 SDK and a build.
import { cpus } from 'node:os';
import { basename, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { cloneOf, compiler, inRepository, percentile } from './measure.js';
import { cold, incremental, peers, server } from './work.js';

const work = { peers, cold, incremental, server };

/** Each measurement's description, and the share of the compiler's time that it should take. */
const ROWS = {
  compiler: ['The compiler builds the graph (R)'],
  floor: ['Reading and parsing alone, on two workers'],
  export: ['Cold `graph export --no-cache`', 4],
  recommended: ['Cold `analyze` with `recommended`'],
  all: ['Cold `analyze` with `csharp-all`', 2.5],
  unchanged: ['The same, nothing changed', 40],
  body: ['The same, after a method body changed', 12],
  method: ['The same, after a public method was added', 12],
  diff: ['`graph diff` against the parent commit, cache warm', 8],
  analyzeFile: ['Warm server: `analyze_file` after an edit, 95th percentile', 150],
  graph: ['Warm server: overview, hubs and cycles, 95th percentile', 500],
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    runs: { type: 'string', default: '3' },
    only: { type: 'string', default: 'peers,cold,incremental,server' },
  },
});
const groups = values.only.split(',');
if (positionals.length === 0 || !(values.runs >= 1) || groups.some((group) => !(group in work))) {
  console.error('Usage: pnpm bench <a C# checkout>... [--runs 3] [--only peers,cold,incremental,server]');
  process.exit(2);
}

// Its first run builds the oracle.
if (groups.includes('peers')) compiler(inRepository('tooling/roslyn-oracle/sample'));
console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.version}, medians of ${values.runs}`);

for (const checkout of positionals) {
  const root = cloneOf(resolve(process.env.INIT_CWD ?? '.', checkout));
  const rounds = [];
  for (let round = 0; round < values.runs; round++) {
    rounds.push({});
    for (const group of groups) Object.assign(rounds[round], await work[group](root));
  }
  const median = (row, field) =>
    percentile(
      rounds.map((round) => round[row]?.[field]),
      0.5,
    );
  const compilerSeconds = median('compiler', 'seconds');
  console.log(`\n| ${basename(checkout)} | Seconds | Ratio | Target | Peak MB |\n| --- | --: | --: | --: | --: |`);
  for (const [row, [description, target]] of Object.entries(ROWS).filter(([name]) => name in rounds[0])) {
    const seconds = median(row, 'seconds');
    const ratio = compilerSeconds && row !== 'compiler' ? `R / ${(compilerSeconds / seconds).toFixed(1)}` : '';
    console.log(
      `| ${description} | ${seconds.toFixed(2)} | ${ratio} | ${target ? `R / ${target}` : ''} | ${median(row, 'megabytes')?.toFixed(0) ?? ''} |`,
    );
  }
}
