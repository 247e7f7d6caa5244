import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { UserError } from '@codecharter/files';
import { TOOLSET_NAMES } from '@codecharter/mcp-tools';
import { serve } from './serve.js';

const USAGE = `Usage: codecharter-mcp [--workspace <dir>] [--toolsets ${TOOLSET_NAMES.join(',')}]
       codecharter-mcp --transport http [--port <n>] [--bind <address>] [--allow-public]
           [--token <token> | --token-file <file>] [--cors-origin <origin>]... [--allowed-host <name>]...
`;

const OPTIONS = {
  transport: { type: 'string', default: 'stdio' },
  workspace: { type: 'string', default: '.' },
  toolsets: { type: 'string', multiple: true },
  port: { type: 'string' },
  bind: { type: 'string' },
  token: { type: 'string' },
  'token-file': { type: 'string' },
  'allow-public': { type: 'boolean' },
  'cors-origin': { type: 'string', multiple: true },
  'allowed-host': { type: 'string', multiple: true },
  help: { type: 'boolean', short: 'h' },
} as const;

async function main(): Promise<void> {
  const { values } = parseArgs({ options: OPTIONS });
  const { transport } = values;
  if (values.help) return void process.stdout.write(USAGE);
  if (transport !== 'stdio' && transport !== 'http') {
    throw new UserError({
      code: 'invalid-server-option',
      message: `There is no transport "${transport}".`,
      remedy: 'Use stdio or http.',
    });
  }
  await serve({
    transport,
    cwd: resolve(values.workspace),
    toolsets: values.toolsets?.flatMap((names) => names.split(',').map((name) => name.trim())),
    port: values.port === undefined ? undefined : Number(values.port),
    bind: values.bind,
    token: values.token,
    tokenFile: values['token-file'],
    allowPublic: values['allow-public'],
    corsOrigins: values['cors-origin'],
    allowedHosts: values['allowed-host'],
  });
}

await main().catch((error: Error) => {
  process.stderr.write(`Error: ${error.message}\n`);
  process.exitCode = 2;
});
