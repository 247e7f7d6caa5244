export interface Commit {
  readonly id: string;
  readonly parents: readonly string[];
  readonly time: number;
}

type ReadCommit = (id: string) => Promise<Commit>;

const [FROM_FIRST, FROM_SECOND, BELOW_COMMON] = [1, 2, 4];

/** Walks back from both commits, newest first, until all that is left lies below a common ancestor. */
async function commonAncestors(first: string, second: string, read: ReadCommit): Promise<Commit[]> {
  const marks = new Map<string, number>();
  const markOf = (id: string): number => marks.get(id) ?? 0;
  const queue: Commit[] = [];
  async function reach(id: string, mark: number): Promise<void> {
    if ((markOf(id) & mark) === mark) return;
    marks.set(id, markOf(id) | mark);
    const commit = await read(id);
    queue.splice(queue.findLastIndex(({ time }) => time >= commit.time) + 1, 0, commit);
  }

  await reach(first, FROM_FIRST);
  await reach(second, FROM_SECOND);
  const common = new Map<string, Commit>();
  while (queue.some(({ id }) => !(markOf(id) & BELOW_COMMON))) {
    const commit = queue.shift();
    if (!commit) break;
    const isCommon = markOf(commit.id) === (FROM_FIRST | FROM_SECOND);
    if (isCommon) common.set(commit.id, commit);
    for (const parent of commit.parents) await reach(parent, markOf(commit.id) | (isCommon ? BELOW_COMMON : 0));
  }
  return [...common.values()].filter(({ id }) => !(markOf(id) & BELOW_COMMON));
}

/** The newest common ancestor that is not an ancestor of another one. */
export async function findMergeBase(first: string, second: string, read: ReadCommit): Promise<string | undefined> {
  const common = await commonAncestors(first, second, read);
  // Equal or wrong clocks can leave one that lies below another.
  const best = new Set(common.toSorted((a, b) => b.time - a.time).map(({ id }) => id));
  for (const { id } of common) {
    for (const other of common) {
      if (other.id === id) continue;
      if ((await commonAncestors(id, other.id, read)).some((ancestor) => ancestor.id === id)) best.delete(id);
    }
  }
  return [...best][0];
}
