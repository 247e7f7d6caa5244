import { isDeepStrictEqual } from 'node:util';
import { checkText, UserError } from '@codecharter/files';
import { parse, stringify, TomlError } from 'smol-toml';
import type { Json } from './client.js';

/** A TOML file in which whole tables are added and removed as lines, so that all else stays as written. */
export class TomlText {
  constructor(
    private readonly file: string,
    public text: string,
  ) {
    checkText(file, text, 'json');
  }

  get value(): Json {
    try {
      return JSON.parse(
        JSON.stringify(parse(this.text, { integersAsBigInt: 'asNeeded' }), (_, value) =>
          typeof value === 'bigint' ? String(value) : value,
        ),
      );
    } catch (error) {
      if (!(error instanceof TomlError)) throw error;
      const remedy = 'Nothing was written. Correct the file, and try again.';
      throw new UserError({
        code: 'client-file-invalid',
        file: this.file,
        line: error.line,
        message: `${error.message.split('\n')[0]}.`,
        remedy,
      });
    }
  }

  set(path: readonly string[], value: unknown): void {
    const lineEnd = this.text.includes('\r\n') ? '\r\n' : '\n';
    const [key = '', name = ''] = path;
    this.remove(path);
    const table = `${stringify({ [key]: { [name]: value } }).trim()}\n`.replaceAll('\n', lineEnd);
    this.change(
      path,
      this.text === '' ? table : this.text + lineEnd.repeat(this.text.endsWith('\n') ? 1 : 2) + table,
      value,
    );
  }

  remove(path: readonly string[]): void {
    const kept: string[] = [];
    let isOurs = false;
    for (const line of this.text.split(/(?<=\n)/)) {
      const header = /^\s*\[\[?([^[\]]+)\]\]?\s*(#.*)?\s*$/.exec(line)?.[1];
      const wasOurs: boolean = isOurs;
      if (header !== undefined) isOurs = `${header.replace(/["'\s]/g, '')}.`.startsWith(`${path.join('.')}.`);
      if (isOurs && !wasOurs && kept.at(-1)?.trim() === '') kept.pop();
      if (!isOurs || /^\s*(#|$)/.test(line)) kept.push(line);
    }
    this.change(path, kept.join(''), undefined);
  }

  /** Takes the new text only if it means the old one with just that table changed. */
  private change(path: readonly string[], text: string, value: unknown): void {
    const [key = '', name = ''] = path;
    const normalized = (data: Json, entry: unknown): unknown => ({
      ...data,
      [key]: { ...(data[key] as Json), [name]: entry },
    });
    const expected = normalized(this.value, value);
    try {
      const actual = new TomlText(this.file, text).value;
      if (isDeepStrictEqual(normalized(actual, (actual[key] as Json | undefined)?.[name]), expected)) {
        this.text = text;
        return;
      }
    } catch {
      // Refused below.
    }
    const remedy = `Nothing was written. Give each server a table of its own, as in [${key}.${name}], and try again.`;
    throw new UserError({
      code: 'client-file-invalid',
      file: this.file,
      message: `"${key}" is written in a form that cannot be edited safely.`,
      remedy,
    });
  }
}
