import type { Progress } from '@codecharter/engine';

const WIDTH = 24;
const QUIET_START_MS = 300;
const REDRAW_MS = 80;
const CLEAR_LINE = '\r\x1b[K';

/** One line that redraws itself. It draws nothing unless the stream is a terminal and the work takes a while. */
export class ProgressBar {
  private nextDraw = performance.now() + QUIET_START_MS;
  private isShown = false;

  constructor(private readonly stream: NodeJS.WriteStream) {}

  update({ phase, done, total }: Progress): void {
    if (!this.stream.isTTY || process.env.TERM === 'dumb' || performance.now() < this.nextDraw) return;
    this.nextDraw = performance.now() + REDRAW_MS;
    this.isShown = true;
    const filled = Math.min(WIDTH, Math.round((WIDTH * done) / Math.max(1, total)));
    const line = `[${'#'.repeat(filled).padEnd(WIDTH, '.')}] ${phase} ${done}/${total}`;
    this.stream.write(CLEAR_LINE + line.slice(0, (this.stream.columns || 80) - 1));
  }

  clear(): void {
    if (this.isShown) this.stream.write(CLEAR_LINE);
    this.isShown = false;
  }
}
