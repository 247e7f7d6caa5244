/** Made once, since rules run into it by the thousand. */
const REFUSAL = new Error('This needs the whole program.');

let isClosed = false;

/** Does synchronous work during which all that has `program` reach throws. What ends well needed only declarations. */
export function withoutProgram<T>(work: () => T): T {
  const wasClosed = isClosed;
  isClosed = true;
  try {
    return work();
  } finally {
    isClosed = wasClosed;
  }
}

export function requireProgram(): void {
  if (isClosed) throw REFUSAL;
}
