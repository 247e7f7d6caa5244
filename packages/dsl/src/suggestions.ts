/** Edits between two strings, a swap of neighbours counting as one. Anything above `limit` may be cut short. */
function editDistance(a: string, b: string, limit: number): number {
  if (Math.abs(a.length - b.length) > limit) return limit + 1;
  let beforeLast: number[] = [];
  let last = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    let best = i;
    for (let j = 1; j <= b.length; j++) {
      const substitution = (last[j - 1] ?? 0) + (a[i - 1] === b[j - 1] ? 0 : 1);
      let cost = Math.min(substitution, (last[j] ?? 0) + 1, (row[j - 1] ?? 0) + 1);
      if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) {
        cost = Math.min(cost, (beforeLast[j - 2] ?? 0) + 1);
      }
      row.push(cost);
      best = Math.min(best, cost);
    }
    if (best > limit) return limit + 1;
    beforeLast = last;
    last = row;
  }
  return last[b.length] ?? 0;
}

/** The candidates nearest to `name`, best first: other letter case, a few edits, then one name inside the other. */
export function didYouMean(name: string, candidates: Iterable<string>, limit = 3): string[] {
  const wanted = name.toLowerCase();
  const maxEdits = Math.min(3, Math.max(1, Math.floor(wanted.length / 3)));
  const near: { candidate: string; score: number }[] = [];
  for (const candidate of new Set(candidates)) {
    if (candidate === name) continue;
    const lower = candidate.toLowerCase();
    const edits = editDistance(wanted, lower, maxEdits);
    const [shorter, longer] = wanted.length < lower.length ? [wanted, lower] : [lower, wanted];
    if (edits <= maxEdits) near.push({ candidate, score: edits });
    else if (shorter.length >= 4 && longer.includes(shorter)) {
      near.push({ candidate, score: maxEdits + 2 - shorter.length / longer.length });
    }
  }
  near.sort((a, b) => a.score - b.score || (a.candidate < b.candidate ? -1 : 1));
  const cutoff = (near[0]?.score ?? 0) + 1;
  return near
    .filter(({ score }) => score <= cutoff)
    .slice(0, limit)
    .map(({ candidate }) => candidate);
}

export function listOf(items: readonly string[], conjunction: 'and' | 'or'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

/** A sentence to append to a message, with its leading space; `otherwise` if nothing is near. */
export function suggest(name: string, candidates: Iterable<string>, otherwise = ''): string {
  const near = didYouMean(name, candidates).map((candidate) => `'${candidate}'`);
  return near.length > 0 ? ` Did you mean ${listOf(near, 'or')}?` : otherwise;
}
