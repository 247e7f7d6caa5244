/** `sync` owns what lies between these two lines of an instruction file, and nothing else. */
export const REGION_START = '<!-- pathrule:begin (written by "pathrule sync"; edit .pathrule/rules instead) -->';
export const REGION_END = '<!-- pathrule:end -->';

/** Offsets of the region, without the line break after it. `end` is undefined if the closing marker is missing. */
export function findRegion(text: string): { start: number; end: number | undefined } | undefined {
  const start = text.search(/^<!-- pathrule:begin\b/m);
  if (start < 0) return undefined;
  const close = text.indexOf(`\n${REGION_END}`, start);
  return { start, end: close < 0 ? undefined : close + 1 + REGION_END.length };
}
