/** A fast 64-bit hash of a sequence of words. It detects change; it is no defence against crafted collisions. */
export class Hash {
  constructor(
    public low = 0x243f6a88,
    public high = 0x13198a2e,
  ) {}

  word(word: number): this {
    const low = Math.imul(this.low ^ word, 0x9e3779b1);
    const high = Math.imul((this.high + (word ^ (low >>> 13))) | 0, 0x85ebca77);
    this.low = ((low ^ (low >>> 15)) + high) | 0;
    this.high = high ^ (high >>> 16);
    return this;
  }

  text(text: string): this {
    for (let at = 0; at < text.length; at++) this.word(text.charCodeAt(at));
    return this.word(text.length);
  }

  hash(other: Hash): this {
    return this.word(other.low).word(other.high);
  }

  copy(): Hash {
    return new Hash(this.low, this.high);
  }
}
