import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { isIP } from 'node:net';
import { HttpRefusal } from './refusal.js';
import { type HttpSettings, hostNameOf, isLoopback, withoutBrackets } from './settings.js';

/** Refuses a request for a name that is not ours, which is how a web page reaches a local server through its own DNS. */
export function checkHost({ host = '' }: IncomingHttpHeaders, { allowedHosts, isPublic }: HttpSettings): void {
  const name = hostNameOf(host) ?? '';
  if (isLoopback(name) || allowedHosts.includes(name) || (isPublic && isIP(withoutBrackets(name)) !== 0)) return;
  throw new HttpRefusal(403, 'This Host is not allowed. Start the server with --allowed-host to admit it.');
}

/** Programs send no origin. A page must be of the same origin, or listed. */
export function checkOrigin({ origin, host = '' }: IncomingHttpHeaders, { corsOrigins }: HttpSettings): void {
  if (
    origin === undefined ||
    [...corsOrigins, `http://${host}`, `https://${host}`].some(
      (allowed) => allowed.toLowerCase() === origin.toLowerCase(),
    )
  )
    return;
  throw new HttpRefusal(403, 'This Origin is not allowed. Start the server with --cors-origin to admit it.');
}

const digestOf = (text: string): Buffer => createHash('sha256').update(text).digest();

/** Compares digests, so that the time taken tells nothing of the token, not even its length. */
export function checkToken({ authorization = '' }: IncomingHttpHeaders, { token }: HttpSettings): void {
  const given = /^Bearer +(\S.*)$/i.exec(authorization)?.[1] ?? '';
  if (timingSafeEqual(digestOf(given), digestOf(token))) return;
  throw new HttpRefusal(401, 'Send the header "Authorization: Bearer <token>" with the server\'s token.', {
    'WWW-Authenticate': 'Bearer realm="codecharter"',
  });
}
