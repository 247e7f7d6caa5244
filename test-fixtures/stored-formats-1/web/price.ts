/** @satisfies-req BILL-2 */
export function price(cents: number): string {
  return `${(cents / 100).toFixed(2)} EUR`;
}

export class CartManager {}
