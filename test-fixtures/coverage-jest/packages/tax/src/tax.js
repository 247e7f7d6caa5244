function taxOn(amount, isFood) {
  if (isFood) {
    return amount * 0.07;
  }
  return amount * 0.19;
}

module.exports = { taxOn };
