/** Gives the work a signal that aborts when its time is up. The timer ends with the work, and so keeps nothing alive. */
export async function withTimeBudget<T>(milliseconds: number, work: (stop: AbortSignal) => Promise<T>): Promise<T> {
  const budget = new AbortController();
  const timer = setTimeout(() => budget.abort(), milliseconds);
  try {
    return await work(budget.signal);
  } finally {
    clearTimeout(timer);
  }
}

export const OUT_OF_TIME =
  'The time budget ran out. The work done is kept: repeat the call to continue, or raise time_budget_ms.';
