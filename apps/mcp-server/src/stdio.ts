import type { Readable, Writable } from 'node:stream';
import type { Toolbox } from '@codecharter/mcp-tools';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { ErrorCode, isJSONRPCRequest, type JSONRPCMessage, type RequestId } from '@modelcontextprotocol/sdk/types.js';
import { boundedLines } from './bounded-lines.js';
import { createProtocolServer } from './protocol.js';

/** As much as the SDK's transport holds. */
const MOST_MESSAGE_BYTES = 10 * 1024 ** 2;

export interface StdioOptions {
  readonly input: Readable;
  readonly output: Writable;
  readonly log: (line: string) => void;
  /** Stops the server. */
  readonly signal: AbortSignal;
}

/** Serves one client until its input ends and what it asked is answered, so that requests can be piped in. */
export async function serveStdio(toolbox: Toolbox, { input, output, log, signal }: StdioOptions): Promise<void> {
  const server = await createProtocolServer(toolbox);
  const lines = boundedLines(MOST_MESSAGE_BYTES, (id) => {
    const message = 'The request is larger than 10 MiB. For a large diff, pass git_ref instead.';
    if (id === undefined) log(`Ignored a message. ${message}`);
    else void transport.send({ jsonrpc: '2.0', id, error: { code: ErrorCode.InvalidRequest, message } });
  });
  const transport: StdioServerTransport = new StdioServerTransport(lines, output);
  const unanswered = new Set<unknown>();
  server.onerror = (error) =>
    log(`Ignored a message: ${error.name === 'ZodError' ? 'it is not JSON-RPC' : error.message}`);

  await new Promise<void>((finish, fail) => {
    const settle = (id?: RequestId): void => {
      unanswered.delete(id);
      if (lines.readableEnded && unanswered.size === 0) finish();
    };
    const send = transport.send.bind(transport);
    transport.send = async (message: JSONRPCMessage) => {
      await send(message);
      if (!('method' in message)) settle(message.id);
    };
    transport.onmessage = (message) => {
      if (isJSONRPCRequest(message)) unanswered.add(message.id);
      else if ('method' in message && message.method === 'notifications/cancelled')
        unanswered.delete(message.params?.requestId);
    };
    server.onclose = finish;
    input.on('error', (error) => lines.destroy(error)).pipe(lines);
    lines.once('end', () => settle());
    output.on('error', () => finish());
    signal.addEventListener('abort', () => finish());
    if (signal.aborted) finish();
    server.connect(transport).catch(fail);
  });
  input.unpipe(lines);
  await server.close();
}
