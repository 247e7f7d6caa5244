import { expect, test } from '@jest/globals';
import { runCli, scratch } from './run-cli.js';

const mcp = (args: string[], input = '') => runCli(scratch(), ['mcp', ...args], { input });

test('mcp speaks only the protocol on stdout, for the workspace that it is given', () => {
  const workspace = scratch({ 'A.cs': 'class A { B b; } class B { }' });
  const request = {
    jsonrpc: '2.0',
    id: 1,
    method: 'tools/call',
    params: { name: 'graph_impact', arguments: { target: 'B' } },
  };
  const { status, stdout } = mcp(
    ['--workspace', workspace, '--toolsets', 'graph,config'],
    `${JSON.stringify(request)}\n`,
  );
  expect(status).toBe(0);
  expect(JSON.parse(stdout).result.structuredContent).toMatchObject({
    totalDependents: 1,
    notices: [`No path given, anchored at ${workspace}`],
  });
});

test('mcp hands its HTTP flags to the server, which checks them before it listens', () => {
  expect(mcp(['--transport', 'http', '--token-file', 'missing.txt'])).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('missing.txt cannot be read'),
  });
});
