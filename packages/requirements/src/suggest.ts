import { distance } from 'fastest-levenshtein';

/** ` Did you mean "x"?`, or nothing if no name is close. */
export function didYouMean(written: string, names: Iterable<string>): string {
  let best: string | undefined;
  let fewest = Math.ceil(written.length / 3) + 1;
  for (const name of names) {
    const edits = distance(written.toLowerCase(), name.toLowerCase());
    if (edits < fewest) [best, fewest] = [name, edits];
  }
  return best === undefined ? '' : ` Did you mean "${best}"?`;
}
