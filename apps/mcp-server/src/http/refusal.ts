import type { ServerResponse } from 'node:http';

const SERVER_ERROR = -32000;

/** A request that is answered with an HTTP error. */
export class HttpRefusal extends Error {
  constructor(
    readonly status: number,
    message: string,
    private readonly headers: Readonly<Record<string, string>> = {},
    private readonly code = SERVER_ERROR,
  ) {
    super(message);
  }

  sendTo(response: ServerResponse): void {
    if (response.headersSent) {
      response.end();
      return;
    }
    response.writeHead(this.status, { 'Content-Type': 'application/json', ...this.headers });
    response.end(JSON.stringify({ jsonrpc: '2.0', id: null, error: { code: this.code, message: this.message } }));
  }
}
