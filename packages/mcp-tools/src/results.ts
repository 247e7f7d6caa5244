import { UserError } from '@codecharter/files';

/** The result of `tools/call`. Clients show the model one half or the other, so each is complete. */
export type ToolResult = {
  readonly content: [{ readonly type: 'text'; readonly text: string }];
  readonly structuredContent: Record<string, unknown>;
  readonly isError?: true;
};

/** A mistake that comes with data for the next attempt, such as candidates. */
export class DetailedError extends UserError {
  constructor(
    problem: UserError['problem'],
    readonly details: object,
  ) {
    super(problem);
  }
}

export function withNotices<T extends object>(data: T, notices: readonly string[]): T {
  const own: unknown[] = 'notices' in data && Array.isArray(data.notices) ? data.notices : [];
  const all = [...new Set([...notices, ...own])];
  return all.length > 0 ? { ...data, notices: all } : data;
}

export function successResult(data: object, notices: readonly string[]): ToolResult {
  const text = JSON.stringify(withNotices(data, notices));
  return { content: [{ type: 'text', text }], structuredContent: JSON.parse(text) };
}

export function errorResult(error: unknown, notices: readonly string[] = []): ToolResult {
  const details = error instanceof DetailedError ? error.details : {};
  return { ...successResult({ ...describeError(error), ...details }, notices), isError: true };
}

function describeError(error: unknown): { error: string; message: string } {
  if (error instanceof UserError) return { error: error.problem.code, message: error.message };
  const { message = String(error), syscall } = (error ?? {}) as Partial<NodeJS.ErrnoException>;
  if (syscall !== undefined) return { error: 'system-error', message };
  return { error: 'internal-error', message: `${message} This is a defect in codecharter; the call proves nothing.` };
}
