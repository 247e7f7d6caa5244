import { Transform } from 'node:stream';

/** The method of the message that stands in for one that was too large. */
export const TOO_LARGE = '$/codecharter/tooLarge';

const LONGEST_HEADER = 1024;
const ID = /^\s*\{\s*(?:"(?:jsonrpc|method)"\s*:\s*"[^"]*"\s*,\s*)*"id"\s*:\s*(-?\d{1,15}|"[\w.:-]*")/;

function standIn(start: Buffer): string {
  const [, id] = ID.exec(start.toString('latin1')) ?? [];
  const body = `{"jsonrpc":"2.0",${id === undefined ? '' : `"id":${id},`}"method":"${TOO_LARGE}"}`;
  return `Content-Length: ${body.length}\r\n\r\n${body}`;
}

/** Replaces each message of more than `limit` bytes, without ever holding it. */
export function boundedMessages(limit: number): Transform {
  let rest: Buffer = Buffer.alloc(0);
  let bodyLeft = 0;
  let replacement: string | undefined;
  return new Transform({
    transform(chunk: Buffer, _, done) {
      rest = rest.length === 0 ? chunk : Buffer.concat([rest, chunk]);
      while (rest.length > 0) {
        if (bodyLeft === 0) {
          const end = rest.indexOf('\r\n\r\n');
          if (end < 0 && rest.length <= LONGEST_HEADER) break;
          // What is no header is passed on, for the connection to refuse.
          const header = rest.subarray(0, end < 0 ? rest.length : end + 4);
          const length = Number(/^content-length: *(\d+)/im.exec(header.toString('latin1'))?.[1] ?? 0);
          if (length > limit && rest.length < header.length + LONGEST_HEADER) break;
          replacement =
            length > limit ? standIn(rest.subarray(header.length, header.length + LONGEST_HEADER)) : undefined;
          bodyLeft = header.length + length;
        }
        const part = rest.subarray(0, bodyLeft);
        bodyLeft -= part.length;
        // A client that is still sending would miss the answer.
        if (replacement === undefined) this.push(part);
        else if (bodyLeft === 0) this.push(replacement);
        rest = rest.subarray(part.length);
      }
      done();
    },
  });
}
