import type { Count } from '../reports/file-coverage.js';
import type { Gate } from '../result.js';

const SCALE = 1_000_000;

/** Rounded down, so that a miss never shows as the minimum. */
export const percentOf = ({ covered, total }: Count): number | null =>
  total === 0 ? null : Math.floor((covered * 10_000) / total) / 100;

/** In integers: 64.4 * 250 is not 16,100 in floating point. */
export const meets = ({ covered, total }: Count, required: number): boolean =>
  BigInt(covered) * BigInt(100 * SCALE) >= BigInt(Math.round(required * SCALE)) * BigInt(total);

export function gateOf(count: Count, requiredPercent: number): Gate {
  return {
    measuredLines: count.total,
    coveredLines: count.covered,
    percent: percentOf(count),
    requiredPercent,
    met: meets(count, requiredPercent),
  };
}
