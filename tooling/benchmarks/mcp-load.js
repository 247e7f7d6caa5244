// Usage: node tooling/benchmarks/mcp-load.js <a C# checkout> [--clients 20] [--calls 2000] [--calls-per-edit 50]
// Calls the built HTTP server from many clients, on a scratch clone that is being edited. It exits with 1 on any
// error or stale answer, or if memory at the end exceeds that at half time by more than 10%.
import { execFileSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';

const count = (byDefault) => ({ type: 'string', default: String(byDefault) });
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { clients: count(20), calls: count(2000), 'calls-per-edit': count(50) },
});
if (positionals.length !== 1) throw new Error('Name one git checkout of a C# solution.');
const [clientCount, callCount, callsPerEdit] = [values.clients, values.calls, values['calls-per-edit']].map(Number);
const TOKEN = crypto.randomUUID();
/** Long enough that every answer is complete, and so can be checked, on a busy machine too. */
const PATIENCE_MS = 600_000;
const MOST_GROWTH = 1.1;

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'codecharter-load-')));
const root = join(scratch, 'checkout');
execFileSync('git', ['clone', '--quiet', '--shared', resolve(positionals[0]), root]);
const tracked = (glob) =>
  execFileSync('git', ['ls-files', '-z', glob], { cwd: root, encoding: 'utf8' }).split('\0').filter(Boolean);
const sources = tracked('*.cs');
const sizeOf = (folder) => sources.filter((path) => path.startsWith(`${folder}/`)).length;
const [largestProject] = tracked('*.csproj')
  .map(dirname)
  .sort((a, b) => sizeOf(b) - sizeOf(a));
const probe = join(root, largestProject, 'LoadProbe.cs');

function save(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(join(scratch, 'next'), text);
  renameSync(join(scratch, 'next'), path);
}

const probeText = (version) =>
  `namespace Load; public class ProbeTarget { } public class ProbeCode${version}End { ProbeTarget target; }\n`;
const ruleText = (version) =>
  `@name "Probe"\n@severity error\n@recommendation "ProbeRule${version}End"\nfrom t in Types where t.Name.StartsWith("ProbeCode") select t\n`;

/** What is on disk. An answer must show at least the versions that were there when its call was made. */
const saved = { Code: 0, Rule: 0 };
let edits = 0;

function edit() {
  const path = join(root, sources[(++edits * 97) % sources.length]);
  save(path, Buffer.concat([readFileSync(path), Buffer.from(`\n// edit ${edits}\n`)]));
  save(probe, probeText(++saved.Code));
  if (edits % 4 === 0) save(join(root, 'load-rules/probe.ccr'), ruleText(++saved.Rule));
}

const complete = { time_budget_ms: PATIENCE_MS, rule_ids: ['probe'] };
/** Each: how often, the tool, its input, and which versions its answer shows. */
const MIX = [
  [3, 'analyze_file', { path: probe, ...complete }, ['Code', 'Rule']],
  [1, 'analyze_file', { path: probe, content: probeText(0), ...complete }, ['Rule']],
  [1, 'analyze_solution', complete, ['Code', 'Rule']],
  [1, 'analyze_diff', { git_ref: 'HEAD', ...complete }, ['Code', 'Rule']],
  [3, 'graph_impact', { target: 'Load.ProbeTarget' }, ['Code']],
  [3, 'graph_neighborhood', { target: 'Load.ProbeTarget' }, ['Code']],
  [1, 'graph_overview', {}, []],
  [1, 'graph_hubs', {}, []],
  [1, 'graph_cycles', {}, []],
  [1, 'graph_diff', { base: 'HEAD' }, ['Code']],
  [1, 'dry_run_rule', { rule_source: ruleText(0), time_budget_ms: PATIENCE_MS }, ['Code']],
  [2, 'explain_rule', { rule_id: 'probe' }, ['Rule']],
  [1, 'list_rules', {}, []],
  [1, 'search_rules', { query: 'async' }, []],
  [
    1,
    'config_mutate',
    { path: undefined, workspace_path: root, operation: 'add', section: 'exclude', list_value: 'obj/**' },
    [],
  ],
].flatMap(([often, ...call]) => Array(often).fill(call));

const tally = { calls: 0, checked: 0, pending: 0, errors: [], stale: [] };
const durations = new Map();

async function makeCall(client, number) {
  if (number % callsPerEdit === 0) edit();
  const [name, input, shows] = MIX[(number * 7) % MIX.length];
  const atLeast = { ...saved };
  const started = performance.now();
  try {
    const { isError, structuredContent, content } = await client.callTool(
      { name, arguments: { path: root, ...input } },
      undefined,
      { timeout: PATIENCE_MS },
    );
    const [{ text }] = content;
    if (isError || structuredContent.isInconclusive) throw new Error(text.slice(0, 600));
    if (structuredContent.isPending) tally.pending++;
    else if (shows.length > 0) {
      tally.checked++;
      const seen = (what) => Number(new RegExp(`Probe${what}(\\d+)End`).exec(text)?.[1] ?? -1);
      for (const what of shows.filter((what) => seen(what) < atLeast[what]))
        tally.stale.push(`${name}: ${what} ${seen(what)}, not ${atLeast[what]}`);
    }
  } catch (error) {
    tally.errors.push(`${name}: ${error.message}`);
  }
  durations.set(name, [...(durations.get(name) ?? []), performance.now() - started]);
  if (++tally.calls % 100 === 0)
    process.stderr.write(
      `${tally.calls} calls, ${tally.errors.length} errors, ${tally.stale.length} stale, ${Math.round(process.uptime())} s\n`,
    );
}

async function startServer() {
  const here = (path) => fileURLToPath(new URL(path, import.meta.url));
  const server = fork(
    here('../../apps/mcp-server/bin/codecharter-mcp.js'),
    ['--transport', 'http', '--port', '0', '--token', TOKEN],
    {
      cwd: root,
      env: { ...process.env, CODECHARTER_CACHE_DIR: join(scratch, 'cache') },
      execArgv: ['--expose-gc', '--require', here('./memory-probe.cjs')],
      stdio: ['ignore', 'inherit', 'pipe', 'ipc'],
    },
  );
  const url = await new Promise((found, fail) => {
    createInterface(server.stderr).on('line', (line) =>
      line.includes('Listening on') ? found(line.split(' ').at(-1)) : console.error(line),
    );
    server.once('exit', () => fail(new Error('The server did not start. Build it first.')));
  });
  return { server, url };
}

const median = (numbers) => numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];

/** Resident memory swings with the garbage collector, so it is the median over the last quarter of the calls. */
async function runCalls(clients, server, from, to) {
  const resident = [];
  const record = (answer) => answer.resident && resident.push(answer.resident);
  server.on('message', record);
  let next = from;
  const work = async (client) => {
    while (next < to) {
      if (to - next < (to - from) / 4) server.send('resident');
      await makeCall(client, next++);
    }
  };
  await Promise.all(clients.map(work));
  // The same last calls each time, so that the same models are in memory.
  for (const name of ['graph_diff', 'graph_diff', 'analyze_solution']) {
    await clients[0].callTool(
      { name, arguments: { path: root, ...MIX.find(([tool]) => tool === name)[1] } },
      undefined,
      { timeout: PATIENCE_MS },
    );
  }
  server.off('message', record).send('live');
  const [collected] = await once(server, 'message');
  return { resident: median(resident), ...collected };
}

save(join(root, '.codecharter/config.yml'), 'version: 1\nprofiles: [codecharter/recommended]\nrules: [load-rules]\n');
save(join(root, 'load-rules/probe.ccr'), ruleText(0));
save(probe, probeText(0));
const { server, url } = await startServer();
const exited = once(server, 'exit');
try {
  const clients = Array.from({ length: clientCount }, () => new Client({ name: 'load', version: '1' }));
  const requestInit = { headers: { Authorization: `Bearer ${TOKEN}` } };
  await Promise.all(
    clients.map((client) => client.connect(new StreamableHTTPClientTransport(new URL(url), { requestInit }))),
  );
  const half = await runCalls(clients, server, 0, Math.floor(callCount / 2));
  const end = await runCalls(clients, server, Math.floor(callCount / 2), callCount);
  await Promise.all(clients.map((client) => client.close()));

  console.log(
    `${basename(positionals[0])}: ${clientCount} clients, ${tally.calls} calls, ${edits} edits, ${Math.round(process.uptime())} s`,
  );
  console.log(
    `${tally.errors.length} errors; ${tally.stale.length} stale of ${tally.checked} answers checked; ${tally.pending} pending`,
  );
  for (const fault of [...tally.errors.slice(0, 5), ...tally.stale.slice(0, 5)]) console.log(`  ${fault}`);
  for (const [name, times] of durations)
    console.log(`  ${name}: median ${Math.round(median(times))} ms, longest ${Math.round(Math.max(...times))} ms`);
  const megabytes = (bytes) => `${Math.round(bytes / 2 ** 20)} MB`;
  for (const kind of Object.keys(half))
    console.log(
      `${kind}: ${megabytes(half[kind])} at half time, ${megabytes(end[kind])} at the end (x${(end[kind] / half[kind]).toFixed(2)})`,
    );
  const hasGrown = ['resident', 'live'].some((kind) => end[kind] > half[kind] * MOST_GROWTH);
  process.exitCode = tally.errors.length + tally.stale.length > 0 || hasGrown ? 1 : 0;
} finally {
  server.kill();
  await exited;
  rmSync(scratch, { recursive: true, force: true });
}
