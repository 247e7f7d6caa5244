export interface Count {
  readonly total: number;
  readonly covered: number;
}

export interface Branches extends Count {
  /** A bit for each branch that was taken, where the report tells them apart; else 0. */
  readonly taken: number;
}

/** What one record of a report says about a file, by line. */
export interface FileRecord {
  readonly hits: Map<number, boolean>;
  readonly branches: Map<number, Branches>;
}

export const HIGHEST_LINE = 2 ** 30;
export const MOST_BRANCH_BITS = 30;

export const newRecord = (): FileRecord => ({ hits: new Map(), branches: new Map() });

export const addCounts = (a: Count, b: Count): Count => ({ total: a.total + b.total, covered: a.covered + b.covered });

export const NOTHING: Count = { total: 0, covered: 0 };

/** Two measurements of the same branches. Without their identity, the greater count is all that is certain. */
function unite(a: Branches, b: Branches): Branches {
  if (a.total !== b.total) return a.total > b.total ? a : b;
  const taken = a.taken | b.taken;
  return {
    total: a.total,
    taken,
    covered: Math.max(a.covered, b.covered, taken.toString(2).replaceAll('0', '').length),
  };
}

const EMPTY = new Uint32Array(0);

/** One file's lines and branches. Packed, since a report can hold millions of lines. */
export class FileCoverage {
  /** Ascending: twice the line, plus 1 if it was hit. */
  private packedLines: Uint32Array = EMPTY;
  /** Four words for each line: line, total, covered, taken. */
  private packedBranches: Uint32Array = EMPTY;

  add({ hits, branches }: FileRecord, combine: (a: Branches, b: Branches) => Branches = unite): void {
    this.addLines(Uint32Array.from(hits, ([line, isHit]) => line * 2 + Number(isHit)));
    this.addBranches(branches, combine);
  }

  merge(other: FileCoverage): void {
    this.addLines(other.packedLines);
    this.addBranches(other.branches(), unite);
  }

  get lastLine(): number {
    return (this.packedLines.at(-1) ?? 0) >>> 1;
  }

  /** Equal for equal line coverage. */
  get state(): string {
    return this.packedLines.join();
  }

  /** The measured lines from `first` to `last`, ascending. */
  *lines(first = 1, last = HIGHEST_LINE): Generator<readonly [line: number, isHit: boolean]> {
    for (const packed of this.between(first, last)) yield [packed >>> 1, (packed & 1) === 1];
  }

  count(first = 1, last = HIGHEST_LINE): Count {
    const lines = this.between(first, last);
    return { total: lines.length, covered: lines.reduce((sum, packed) => sum + (packed & 1), 0) };
  }

  branches(): Map<number, Branches> {
    const byLine = new Map<number, Branches>();
    for (let at = 0; at < this.packedBranches.length; at += 4) {
      const [line = 0, total = 0, covered = 0, taken = 0] = this.packedBranches.subarray(at, at + 4);
      byLine.set(line, { total, covered, taken });
    }
    return byLine;
  }

  private between(first: number, last: number): Uint32Array {
    return this.packedLines.subarray(this.indexOf(first), this.indexOf(last + 1));
  }

  /** Of the first measured line that is not before this one. */
  private indexOf(line: number): number {
    let [low, high] = [0, this.packedLines.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.packedLines[middle] ?? 0) >>> 1 < line) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  private addLines(added: Uint32Array): void {
    const all = new Uint32Array(this.packedLines.length + added.length);
    all.set(this.packedLines);
    all.set(added, this.packedLines.length);
    // A hit sorts after a miss of the same line, so keeping the last keeps the hit.
    this.packedLines = all.sort().filter((packed, at) => packed >>> 1 !== (all[at + 1] ?? 0) >>> 1);
  }

  private addBranches(added: ReadonlyMap<number, Branches>, combine: (a: Branches, b: Branches) => Branches): void {
    if (added.size === 0) return;
    const byLine = this.branches();
    for (const [line, branches] of added) {
      const known = byLine.get(line);
      byLine.set(line, known ? combine(known, branches) : branches);
    }
    this.packedBranches = Uint32Array.from(
      [...byLine]
        .sort(([a], [b]) => a - b)
        .flatMap(([line, { total, covered, taken }]) => [line, total, covered, taken]),
    );
  }
}
