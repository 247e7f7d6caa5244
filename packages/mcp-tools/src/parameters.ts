import { z } from 'zod';

/** End the description of every tool that takes an anchor with this. */
export const WORKTREE_ADVICE = 'In a git worktree or a second clone, always pass the anchor path.';

export const anchorParameter = z
  .string()
  .optional()
  .describe("Absolute path of any file or folder in the workspace. Default: the server's working folder.");

/** Optional in the schema, so that the refusal can name the folder that would have been used. */
export const writingAnchorParameter = z
  .string()
  .optional()
  .describe('Required for writing: the absolute path of any file or folder in the workspace.');

export function maxTokensParameter(byDefault = 4000): z.ZodDefault<z.ZodInt> {
  return z
    .int()
    .min(1)
    .default(byDefault)
    .describe('Ranked lists are shortened until the result fits. Totals and verdicts stay exact.');
}
