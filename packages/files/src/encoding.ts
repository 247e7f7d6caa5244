import { isUtf8 } from 'node:buffer';

export interface TextEncoding {
  readonly name: 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252';
  readonly hasBom: boolean;
}

const PLAIN_UTF8: TextEncoding = { name: 'utf-8', hasBom: false };
const UTF16_SAMPLE_BYTES = 1024;

// What 0x80 to 0x9f stand for. Some Node versions decode this encoding as Latin-1, so TextDecoder is of no use.
const WINDOWS_1252_HIGH = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

/** Source text is mostly ASCII, so in UTF-16 every other byte is mostly zero. */
function guessUtf16(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  const sample = bytes.subarray(0, UTF16_SAMPLE_BYTES);
  if (bytes.length % 2 !== 0 || !sample.includes(0)) return undefined;
  let zerosFirst = 0;
  let zerosSecond = 0;
  for (let at = 0; at < sample.length; at += 2) {
    if (sample[at] === 0) zerosFirst++;
    if (sample[at + 1] === 0) zerosSecond++;
  }
  const enough = Math.max(1, sample.length / 16);
  if (zerosSecond > enough && zerosSecond > zerosFirst * 4) return 'utf-16le';
  return zerosFirst > enough && zerosFirst > zerosSecond * 4 ? 'utf-16be' : undefined;
}

export function detectEncoding(bytes: Uint8Array): TextEncoding {
  if (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf) return { name: 'utf-8', hasBom: true };
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return { name: 'utf-16le', hasBom: true };
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return { name: 'utf-16be', hasBom: true };
  return { name: guessUtf16(bytes) ?? (isUtf8(bytes) ? 'utf-8' : 'windows-1252'), hasBom: false };
}

/** Decodes a text file as people save it: UTF-8 or UTF-16, with or without BOM, else Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const { name, hasBom } = detectEncoding(bytes);
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (name === 'utf-8') return buffer.toString('utf8', hasBom ? 3 : 0);
  if (name !== 'windows-1252') return new TextDecoder(name).decode(bytes);
  return buffer
    .toString('latin1')
    .replace(/[\x80-\x9f]/g, (high) => WINDOWS_1252_HIGH.charAt(high.charCodeAt(0) - 0x80));
}

function encodeWindows1252(text: string): Uint8Array | undefined {
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    const isLatin1 = code < 0x80 || (code >= 0xa0 && code <= 0xff);
    const high = isLatin1 ? 0 : WINDOWS_1252_HIGH.indexOf(text.charAt(at));
    if (high < 0) return undefined;
    bytes[at] = isLatin1 ? code : 0x80 + high;
  }
  return bytes;
}

/** The inverse of `decodeText`. Text that Windows-1252 cannot hold becomes UTF-8, so that no character is lost. */
export function encodeText(text: string, { name, hasBom }: TextEncoding = PLAIN_UTF8): Uint8Array {
  if (name === 'windows-1252') return encodeWindows1252(text) ?? encodeText(text);
  const marked = hasBom ? `\ufeff${text}` : text;
  if (name === 'utf-8') return Buffer.from(marked, 'utf8');
  const bytes = Buffer.from(marked, 'utf16le');
  return name === 'utf-16be' ? bytes.swap16() : bytes;
}
