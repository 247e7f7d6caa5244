import { price } from './price';

/** @covers BILL-2.1 */
test('has two decimals', () => expect(price(150)).toBe('1.50 EUR'));
