/** Runs one round of work at a time, after a pause in the changes that call for it. */
export class Scheduler {
  private timer: NodeJS.Timeout | undefined;
  private current: AbortController | undefined;
  private isDue = false;

  /** `round` must not reject. */
  constructor(
    private readonly round: (signal: AbortSignal) => Promise<void>,
    private readonly pauseMs: number,
  ) {}

  /** For an edit: the round under way is cancelled, and the pause starts again. */
  supersede(): void {
    this.cancel();
    this.follow();
  }

  /** For a change on disk, which a build can make without end: the round under way may finish. */
  follow(): void {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.isDue = true;
      if (!this.current) void this.drain();
    }, this.pauseMs);
  }

  cancel(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.isDue = false;
    this.current?.abort();
  }

  private async drain(): Promise<void> {
    while (this.isDue) {
      this.isDue = false;
      this.current = new AbortController();
      await this.round(this.current.signal);
    }
    this.current = undefined;
  }
}
