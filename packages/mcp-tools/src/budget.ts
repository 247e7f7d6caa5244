/** Shortens a ranked list to the length that fits. `total` is its length before any earlier cut. */
export type Cut = <T>(what: string, list: readonly T[], total?: number) => readonly T[];

export interface Budgeted {
  readonly estimatedTokens: number;
  readonly isTruncated: boolean;
  /** What was left out. */
  readonly truncationReason?: string;
}

/** JSON that is full of code names takes more tokens than prose. */
const CHARACTERS_PER_TOKEN = 3.5;

const FIRST_LENGTH = 32;
/** A whole result needs no reason, so it can fit where a slightly shorter one does not. */
const TOKENS_OF_A_REASON = 200;

export function estimateTokens(value: unknown): number {
  return Math.ceil(JSON.stringify(value).length / CHARACTERS_PER_TOKEN);
}

/** Finds the greatest list length at which the result fits. If none does, each list keeps one entry. */
export function fitToBudget<T extends object>(maxTokens: number, render: (cut: Cut) => T): T & Budgeted {
  let longest = 0;
  const attempt = (limit: number): T & Budgeted => {
    const counts = new Map<string, { shown: number; total: number }>();
    let isOverBudget = false;
    const body = render((what, list, total = list.length) => {
      longest = Math.max(longest, list.length);
      isOverBudget ||= list.length > limit;
      const sum = counts.get(what) ?? { shown: 0, total: 0 };
      counts.set(what, { shown: sum.shown + Math.min(limit, list.length), total: sum.total + total });
      return list.slice(0, limit);
    });
    const cuts = [...counts]
      .filter(([, { shown, total }]) => shown < total)
      .map(([what, { shown, total }]) => `${shown} of ${total} ${what}`);
    const advice = isOverBudget ? ' Raise max_tokens, or narrow the question.' : '';
    const reason = cuts.length > 0 ? { truncationReason: `Showing ${cuts.join(', ')}.${advice}` } : {};
    const result = { ...body, isTruncated: cuts.length > 0, ...reason, estimatedTokens: maxTokens };
    return { ...result, estimatedTokens: estimateTokens(result) };
  };

  // Rendering takes as long as the lists are, so they grow only until the result is clearly too large.
  let [fits, tooLong] = [1, FIRST_LENGTH];
  for (; ; tooLong *= 2) {
    const result = attempt(tooLong);
    if (result.estimatedTokens <= maxTokens) {
      if (tooLong >= longest) return result;
      fits = tooLong;
    } else if (tooLong >= longest || result.estimatedTokens > maxTokens + TOKENS_OF_A_REASON) break;
  }
  tooLong = Math.min(tooLong, longest);
  while (tooLong - fits > 1) {
    const middle = Math.floor((fits + tooLong) / 2);
    if (attempt(middle).estimatedTokens <= maxTokens) fits = middle;
    else tooLong = middle;
  }
  return attempt(fits);
}
