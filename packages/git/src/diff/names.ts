// File names in the headers of a diff.

const QUOTED = /^"(?:[^"\\]|\\.)*"/;
const ESCAPES: Readonly<Record<string, string>> = { a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' };
// Git's default prefixes, and those of diff.mnemonicPrefix.
const USUAL_PREFIX = /^[abciow12]\//;

/** Undoes git's C-style quoting, in which a run of octal escapes is UTF-8. */
export function unquote(name: string): string {
  if (QUOTED.exec(name)?.[0] !== name) return name;
  return name.slice(1, -1).replace(/((?:\\[0-3][0-7]{2})+)|\\(.)/g, (_, octals: string | undefined, letter: string) => {
    if (octals === undefined) return ESCAPES[letter] ?? letter;
    const bytes = octals.slice(1).split('\\');
    return Buffer.from(bytes.map((byte) => Number.parseInt(byte, 8))).toString();
  });
}

export interface Label {
  /** Undefined for `/dev/null`. */
  readonly name: string | undefined;
  /** How `diff -N` marks the side on which a file does not exist. */
  readonly isDatedAtEpoch: boolean;
}

/** Reads what follows `---` or `+++`: a name, and perhaps a time. */
export function parseLabel(text: string): Label {
  const written = QUOTED.exec(text)?.[0] ?? text.replace(/\t.*| \d{4}-\d\d-\d\d \d\d:\d\d:\d\d.*/s, '');
  // Git puts a tab after a name with a space in it, so spaces at the very end are an editor's.
  const name = written === text ? written.trimEnd() : written;
  return {
    name: name === '/dev/null' ? undefined : unquote(name),
    isDatedAtEpoch: /^\s+(1970-01-01|1969-12-31) /.test(text.slice(written.length)),
  };
}

const withoutFirstFolder = (name: string): string => name.slice(name.indexOf('/') + 1);

/**
 * The path in `diff --git <old> <new>`, if both are one file. Names may hold spaces and prefixes may be missing, so
 * this looks for the split at which the halves agree.
 */
export function pathInGitHeader(names: string): string | undefined {
  for (let space = names.indexOf(' '); space >= 0; space = names.indexOf(' ', space + 1)) {
    const before = unquote(names.slice(0, space));
    const after = unquote(names.slice(space + 1));
    if (before === after) return after;
    if (withoutFirstFolder(before) === withoutFirstFolder(after)) return withoutFirstFolder(after);
  }
  return undefined;
}

/** The path that two labels stand for. Equal first folders are real folders, not prefixes. */
export function pathInLabels(before: string | undefined, after: string | undefined): string | undefined {
  if (before === undefined) return after?.replace(/^b\//, '');
  if (after === undefined) return before.replace(/^a\//, '');
  const hasPrefixes = USUAL_PREFIX.test(before) && USUAL_PREFIX.test(after) && before[0] !== after[0];
  return hasPrefixes ? withoutFirstFolder(after) : after;
}
