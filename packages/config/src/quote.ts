/** Text in double quotes. JSON's escapes are YAML's too. */
export function quoted(text: string): string {
  return JSON.stringify(text);
}

/** Text as YAML that reads back the same, in block and in flow style. */
export function plainOrQuoted(text: string): string {
  const isPlain = /^[A-Za-z_][\w./@^~-]*$/.test(text) && !/^(true|false|null|yes|no|on|off|y|n)$/i.test(text);
  return isPlain ? text : quoted(text);
}
