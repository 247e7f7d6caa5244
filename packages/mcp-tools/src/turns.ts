/** Lets only a few pieces of work run at once, in the order of their arrival. */
export class Turns {
  private running = 0;
  private readonly waiting = new Set<() => void>();

  constructor(private readonly mostAtOnce: number) {}

  /** Work whose signal aborts skips the queue, since all that it has left to do is to say so. */
  async take<T>(work: () => Promise<T>, signals: readonly AbortSignal[]): Promise<T> {
    await new Promise<void>((resolve) => {
      const start = (): void => {
        this.running++;
        this.waiting.delete(start);
        for (const signal of signals) signal.removeEventListener('abort', start);
        resolve();
      };
      this.waiting.add(start);
      for (const signal of signals) signal.addEventListener('abort', start);
      if (this.running < this.mostAtOnce || signals.some(({ aborted }) => aborted)) start();
    });
    try {
      return await work();
    } finally {
      const [next] = this.waiting;
      if (--this.running < this.mostAtOnce) next?.();
    }
  }
}
