import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { BlockList, isIP } from 'node:net';
import { decodeText, UserError } from '@codecharter/files';

export interface HttpFlags {
  /** 7777 by default; 0 takes any free port. */
  readonly port?: number | undefined;
  /** 127.0.0.1 by default. */
  readonly bind?: string | undefined;
  /** Without this or a file, a token is generated. */
  readonly token?: string | undefined;
  readonly tokenFile?: string | undefined;
  /** Permits an address that is not loopback. */
  readonly allowPublic?: boolean | undefined;
  /** The web origins that may call the server. */
  readonly corsOrigins?: readonly string[] | undefined;
  /** Host names beside the server's own, such as a reverse proxy's. */
  readonly allowedHosts?: readonly string[] | undefined;
}

export interface HttpSettings {
  readonly port: number;
  readonly bind: string;
  readonly token: string;
  readonly isTokenGenerated: boolean;
  readonly isPublic: boolean;
  readonly corsOrigins: readonly string[];
  /** In lower case, without ports. */
  readonly allowedHosts: readonly string[];
}

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet('127.0.0.0', 8);
LOOPBACK.addAddress('::1', 'ipv6');

export const withoutBrackets = (host: string): string => host.replace(/^\[(.*)\]$/, '$1');

export function isLoopback(host: string): boolean {
  const address = withoutBrackets(host);
  const family = isIP(address);
  return family === 0 ? address === 'localhost' : LOOPBACK.check(address, family === 6 ? 'ipv6' : 'ipv4');
}

/** The name in `name` or `name:port`, if that is all that the text holds. */
export function hostNameOf(host: string): string | undefined {
  const url = `http://${host}`;
  return /[@/\\?#*\s]/.test(host) || !URL.canParse(url) ? undefined : new URL(url).hostname;
}

function refuse(message: string, remedy: string): never {
  throw new UserError({ code: 'invalid-server-option', message, remedy });
}

export function refuseHttpFlags(flags: HttpFlags): undefined {
  if (Object.values(flags).every((value) => value === undefined || value === false)) return undefined;
  return refuse('The options for port, address, token, origins and hosts apply only to HTTP.', 'Add --transport http.');
}

export async function httpSettings(flags: HttpFlags): Promise<HttpSettings> {
  const { port = 7777 } = flags;
  if (!Number.isInteger(port) || port < 0 || port > 65_535)
    refuse('--port is not a port.', 'Use a whole number from 0 to 65535.');
  const bind = withoutBrackets((flags.bind ?? '127.0.0.1').toLowerCase());
  if (bind !== 'localhost' && isIP(bind) === 0)
    refuse(`--bind "${bind}" is not an IP address.`, 'Use an address such as 127.0.0.1, or localhost.');
  const isPublic = !isLoopback(bind);
  if (isPublic && !flags.allowPublic)
    refuse(
      `${bind} is not a loopback address, so other machines could reach the server.`,
      'Add --allow-public if you mean that.',
    );
  const given = await givenToken(flags);
  return {
    port,
    bind,
    isPublic,
    token: given ?? randomBytes(32).toString('base64url'),
    isTokenGenerated: given === undefined,
    corsOrigins: (flags.corsOrigins ?? []).map(originOf),
    allowedHosts: (flags.allowedHosts ?? []).map(
      (host) =>
        hostNameOf(host) ??
        refuse(`--allowed-host "${host}" is not a host name.`, 'Use a name such as mcp.example.com.'),
    ),
  };
}

async function givenToken({ token, tokenFile }: HttpFlags): Promise<string | undefined> {
  if (token !== undefined && tokenFile !== undefined)
    refuse('Both --token and --token-file are given.', 'Use one of them.');
  const unreadable = (error: NodeJS.ErrnoException): never =>
    refuse(
      `The token file ${tokenFile} cannot be read (${error.code}).`,
      'Write a secret of your own into it, or leave out --token-file to have one generated.',
    );
  const text = (tokenFile === undefined ? token : decodeText(await readFile(tokenFile).catch(unreadable)))?.trim();
  if (text === undefined || /^[ -~]+$/.test(text)) return text;
  return refuse(
    `The token${tokenFile === undefined ? '' : ` in ${tokenFile}`} is ${text ? 'not one line of ASCII' : 'empty'}.`,
    'Give another, or none to have one generated.',
  );
}

function originOf(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.host && !url.host.includes('*') && url.pathname.length <= 1) return `${url.protocol}//${url.host}`;
  return refuse(`--cors-origin "${text}" is not an origin.`, 'Name each one in full, such as https://app.example.com.');
}
