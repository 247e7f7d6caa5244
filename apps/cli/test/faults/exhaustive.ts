/** Trying every fault on every command takes minutes, so it is asked for. Otherwise one of each kind is tried. */
export const IS_EXHAUSTIVE = process.env.CODECHARTER_ALL_FAULTS === '1';
