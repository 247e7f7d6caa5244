import { UserError } from '@codecharter/files';

/** `what` continues "The plugin <name>". */
export function pluginFailure(name: string, what: string, cause: unknown, remedy?: string): UserError {
  const detail = !(cause instanceof Error)
    ? String(cause)
    : process.env.CODECHARTER_DEBUG
      ? cause.stack
      : cause.message;
  const message = `The plugin ${name} ${what}: ${detail?.trim().replace(/\.?$/, '.')}`;
  return new UserError({ code: 'plugin-failed', message, ...(remedy && { remedy }) });
}

export const unlinkRemedy = (name: string): string => `Repair it, or run \`codecharter plugins unlink ${name}\`.`;
