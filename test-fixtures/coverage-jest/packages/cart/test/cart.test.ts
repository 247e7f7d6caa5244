import { Cart } from '../src/cart';

test('an empty cart costs nothing', async () => expect(await new Cart().total()).toBe(0));
