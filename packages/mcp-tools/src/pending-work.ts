const FIRST_WAIT_MS = 2000;
/** Below the time-out of the least patient client. */
const LATER_WAIT_MS = 40_000;
const MOST_REMEMBERED = 64;

/** Work that goes on after its call was answered, so that a repeated call finds the caches warm. */
export class PendingWork {
  private readonly started = new Map<string, Promise<unknown>>();

  /** The work's result, or undefined while it is pending. A repeated call does the work anew, since files may have changed meanwhile. */
  async run<T>(key: string, work: () => Promise<T>): Promise<T | undefined> {
    const earlier = this.started.get(key);
    const running = earlier ? earlier.then(work) : work();
    const settled = running.then(
      () => {},
      () => {},
    );
    let timer: NodeJS.Timeout | undefined;
    const expiry = new Promise<'late'>((resolve) => {
      timer = setTimeout(resolve, earlier ? LATER_WAIT_MS : FIRST_WAIT_MS, 'late');
    });
    const outcome = await Promise.race([settled, expiry]);
    clearTimeout(timer);
    this.started.delete(key);
    if (outcome !== 'late') return running;
    this.started.set(key, settled);
    for (const oldest of [...this.started.keys()].slice(0, -MOST_REMEMBERED)) this.started.delete(oldest);
    return undefined;
  }
}
