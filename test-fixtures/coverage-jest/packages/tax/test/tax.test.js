const { taxOn } = require('../src/tax.js');

test('goods have the full rate', () => expect(taxOn(100, false)).toBe(19));

test.skip('food has the reduced rate', () => expect(taxOn(100, true)).toBeCloseTo(7));
