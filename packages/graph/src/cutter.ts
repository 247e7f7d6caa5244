import { checkedLimit } from './options.js';
import type { Truncation } from './results.js';

/** Cuts lists to `top`, and remembers what was left out. */
export class Cutter {
  readonly top: number;
  private readonly counts = new Map<string, { shown: number; total: number }>();

  constructor(top: number) {
    this.top = checkedLimit('top', top);
  }

  cut<T>(what: string, list: readonly T[], limit = this.top): T[] {
    const shown = list.slice(0, limit);
    this.record(what, shown.length, list.length);
    return shown;
  }

  record(what: string, shown: number, total: number): void {
    const sum = this.counts.get(what) ?? { shown: 0, total: 0 };
    this.counts.set(what, { shown: sum.shown + shown, total: sum.total + total });
  }

  truncation(): Truncation {
    const cuts = [...this.counts]
      .filter(([, { shown, total }]) => shown < total)
      .map(([what, { shown, total }]) => `${shown} of ${total} ${what}`);
    return {
      isTruncated: cuts.length > 0,
      truncationReason: cuts.length > 0 ? `Showing ${cuts.join(', ')}. Raise top to see more.` : null,
    };
  }
}
