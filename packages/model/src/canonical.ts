/**
 * The engine's one copy of a text, which is what a property key is. Two such copies compare and hash without a look at
 * their characters, whereas slices of a longer text take a slow path on every look-up.
 */
export function canonical(text: string): string {
  const holder: Record<string, true> = Object.create(null);
  holder[text] = true;
  return Object.keys(holder)[0] as string;
}
