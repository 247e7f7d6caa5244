import type { RunState } from '../run/state.js';
import type { Span } from '../syntax/tree.js';

export class PatternError extends Error {}

export interface Pattern {
  test(text: string, run: RunState, span: Span): boolean;
}

export function compilePattern(source: string): Pattern {
  const ignoresCase = source.startsWith('(?i)');
  try {
    const regex = new RegExp(ignoresCase ? source.slice(4) : source, ignoresCase ? 'i' : '');
    return { test: (text) => regex.test(text) };
  } catch (error) {
    throw new PatternError(String(error));
  }
}
