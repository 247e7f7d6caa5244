// Gates reports of 200 MB with the built CLI, and fails if that takes 500 MB of memory or gives other totals.
// Usage: node tooling/benchmarks/coverage.js
import { spawnSync } from 'node:child_process';
import {
  closeSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const MB = 1e6;
const REPORT_BYTES = 200 * MB;
const MOST_MEMORY = 500 * MB;
const CLI = fileURLToPath(new URL('../../apps/cli/bin/codecharter.js', import.meta.url));
const PEAK_PROBE = `data:text/javascript,process.on('exit', () => console.error('usage', JSON.stringify(process.resourceUsage())))`;

const range = (count) => Array.from({ length: count }, (_, index) => index);

const METHODS = 20;
const methodLines = (method) => range(8).map((at) => 4 + method * 9 + at);
const csharpClass = (name) =>
  `namespace Shop;\npublic class ${name} {\n${range(METHODS)
    .map((method) => `  public int M${method}(int x) {\n${'    if (x > 9) x -= 2;\n'.repeat(7)}    return x; }\n`)
    .join('')}}\n`;

/** As coverlet writes it, with each line under its method and again under its class. One method in ten is untested. */
function coberturaClass(name, path) {
  const lines = (method) =>
    methodLines(method)
      .map(
        (line, at) =>
          `<line number="${line}" hits="${method % 10 === 0 ? 0 : 3}" ${at % 4 ? 'branch="False"' : 'branch="True" condition-coverage="50% (1/2)"'} />\n`,
      )
      .join('');
  const methods = range(METHODS).map(
    (method) => `<method name="M${method}" signature="(System.Int32)"><lines>\n${lines(method)}</lines></method>\n`,
  );
  return `<class name="Shop.${name}" filename="/_/${path}"><methods>${methods.join('')}</methods><lines>${range(METHODS).map(lines).join('')}</lines></class>\n`;
}

/** Each scenario writes sources, yields the report in pieces while `isFull` is false, and returns its distinct lines. */
const SCENARIOS = {
  *'Cobertura, 2,000 C# files, each measured by several suites'(root, isFull) {
    const names = range(2000).map((index) => `Class${index}`);
    writeFileSync(join(root, 'src/Shop.csproj'), '<Project Sdk="Microsoft.NET.Sdk" />');
    for (const name of names) writeFileSync(join(root, `src/${name}.cs`), csharpClass(name));
    yield '<coverage><packages>';
    while (!isFull()) {
      yield '<package name="Shop"><classes>';
      for (const name of names) yield coberturaClass(name, `src/${name}.cs`);
      yield '</classes></package>';
    }
    yield '</packages></coverage>';
    return names.length * METHODS * 8;
  },
  *'LCOV, no line twice, in a language without a model'(root, isFull) {
    const lines = range(2000).map((index) => index + 1);
    const source = 'total += step(total);\n'.repeat(lines.length);
    const record = lines.map((line) => `DA:${line},${line <= 200 ? 0 : 12}\n`).join('');
    let files = 0;
    for (; !isFull(); files++) {
      writeFileSync(join(root, `src/unit${files}.c`), source);
      yield `SF:/ci/src/unit${files}.c\n${record}end_of_record\n`;
    }
    return files * lines.length;
  },
};

function writeReport(path, scenario, root) {
  const descriptor = openSync(path, 'w');
  let bytes = 0;
  const pieces = scenario(root, () => bytes >= REPORT_BYTES);
  let step = pieces.next();
  for (; !step.done; step = pieces.next()) bytes += writeSync(descriptor, step.value);
  closeSync(descriptor);
  return step.value;
}

for (const [name, scenario] of Object.entries(SCENARIOS)) {
  const root = mkdtempSync(join(tmpdir(), 'coverage-benchmark-'));
  try {
    mkdirSync(join(root, 'src'));
    const lines = writeReport(join(root, 'report'), scenario, root);
    const args = [
      'coverage',
      '--report',
      'report',
      '--min-coverage',
      '90',
      '--no-cache',
      '--output',
      'json:result.json',
    ];
    const { status, stderr } = spawnSync(process.execPath, ['--import', PEAK_PROBE, CLI, ...args], {
      cwd: root,
      encoding: 'utf8',
    });
    if (status !== 0) throw new Error(`The gate exited with ${status}: ${stderr}`);
    const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse([...stderr.matchAll(/^usage (.*)/gm)].at(-1)[1]);
    const { summary, uncoveredRegions } = JSON.parse(readFileSync(join(root, 'result.json'), 'utf8'));
    const peak = maxRSS * 1024;
    const isRight = summary.totalLines === lines && summary.percent === 90 && summary.unresolvedSourceFileCount === 0;
    console.log(
      `${name}: ${Math.round(statSync(join(root, 'report')).size / MB)} MB, ${lines} lines, ${uncoveredRegions.length} regions; ` +
        `peak ${Math.round(peak / MB)} MB, ${((userCPUTime + systemCPUTime) / 1e6).toFixed(1)} s CPU${isRight ? '' : '; WRONG TOTALS'}`,
    );
    if (!isRight || peak >= MOST_MEMORY) process.exitCode = 1;
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}
