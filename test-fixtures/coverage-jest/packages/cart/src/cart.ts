export class Cart {
  readonly prices: number[] = [];

  async total(): Promise<number> {
    return this.prices.reduce((sum, price) => {
      const next = sum + price;
      return next;
    }, 0);
  }
}
