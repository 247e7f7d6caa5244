/** A map that forgets its least recently used entries once their sizes add up to more than a limit. */
export class LruMap<Value> {
  private readonly entries = new Map<string, Value>();
  private total = 0;

  constructor(
    private readonly limit: number,
    private readonly sizeOf: (value: Value, key: string) => number = () => 1,
  ) {}

  get(key: string): Value | undefined {
    const value = this.entries.get(key);
    if (value !== undefined) {
      this.entries.delete(key);
      this.entries.set(key, value);
    }
    return value;
  }

  set(key: string, value: Value): void {
    this.delete(key);
    this.entries.set(key, value);
    this.total += this.sizeOf(value, key);
    if (this.total <= this.limit) return;
    for (const oldest of this.entries.keys()) {
      this.delete(oldest);
      if (this.total <= this.limit) return;
    }
  }

  delete(key: string): void {
    const value = this.entries.get(key);
    if (value === undefined) return;
    this.entries.delete(key);
    this.total -= this.sizeOf(value, key);
  }

  clear(): void {
    this.entries.clear();
    this.total = 0;
  }
}
