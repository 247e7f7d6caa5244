import type { Readable, Writable } from 'node:stream';
import type { Toolbox } from '@codecharter/mcp-tools';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { isJSONRPCRequest, type JSONRPCMessage, type RequestId } from '@modelcontextprotocol/sdk/types.js';
import { createProtocolServer } from './protocol.js';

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
  const transport = new StdioServerTransport(input, output);
  const unanswered = new Set<unknown>();
  server.onerror = (error) =>
    log(`Ignored a message: ${error.name === 'ZodError' ? 'it is not JSON-RPC' : error.message}`);

  await new Promise<void>((finish, fail) => {
    const settle = (id?: RequestId): void => {
      unanswered.delete(id);
      if (input.readableEnded && unanswered.size === 0) finish();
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
    input.once('end', () => settle());
    output.on('error', () => finish());
    signal.addEventListener('abort', () => finish());
    if (signal.aborted) finish();
    server.connect(transport).catch(fail);
  });
  await server.close();
}
