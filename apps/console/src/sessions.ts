import { createHash, randomBytes } from 'node:crypto';

export const newSecret = (): string => randomBytes(32).toString('base64url');

/** Only digests are kept and compared, so the time that a look-up takes says nothing about a secret. */
const digestOf = (secret: string): string => createHash('sha256').update(secret).digest('hex');

/** The one token that is valid at the moment, and the sessions that earlier ones were exchanged for. */
export class Sessions {
  private token: string | undefined;
  private readonly open = new Set<string>();

  /** An earlier token that was not used is void from now on. */
  newToken(): string {
    const token = newSecret();
    this.token = digestOf(token);
    return token;
  }

  exchange(token: unknown): string | undefined {
    if (typeof token !== 'string' || digestOf(token) !== this.token) return undefined;
    this.token = undefined;
    const session = newSecret();
    this.open.add(digestOf(session));
    return session;
  }

  allows(authorization: string | undefined): boolean {
    const session = /^Bearer (\S+)$/.exec(authorization ?? '')?.[1];
    return session !== undefined && this.open.has(digestOf(session));
  }
}
