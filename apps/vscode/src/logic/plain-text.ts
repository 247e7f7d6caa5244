/** Labels read `$(name)` as an icon. */
export const withoutIcons = (text: string): string => text.replaceAll('$(', '\\$(');

/** Notifications read `[text](target)` as a link, which can run a command. A zero-width space breaks the syntax. */
export const withoutLinks = (text: string): string => text.replaceAll('](', ']\u200b(');
