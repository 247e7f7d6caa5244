/** `*`, or a test for one character. */
type Token = '*' | ((character: string) => boolean);

function characterSet(body: string): Token {
  const isNegated = body.length > 1 && /^[!^]/.test(body);
  const ranges = [...body.slice(isNegated ? 1 : 0).matchAll(/(.)(?:-(.))?/gsu)];
  return (character) => ranges.some(([, from = '', to = from]) => character >= from && character <= to) !== isNegated;
}

/**
 * Matches whole entity names. `*` is any text, dots included, and `[...]` is one character of a set.
 * All else is literal, `?` and `[]` too, which occur in C# names. Unlike a regex, it cannot backtrack for long.
 */
export function nameMatcher(glob: string): (name: string) => boolean {
  const tokens = [...glob.matchAll(/\[([^\]]+)\]|./gsu)].map(([text, set]): Token => {
    if (set !== undefined) return characterSet(set);
    return text === '*' ? '*' : (character) => character === text;
  });
  return (name) => {
    const characters = [...name];
    let next = 0;
    let lastStar: { next: number; at: number } | undefined;
    for (let at = 0; at < characters.length; ) {
      const token = tokens[next];
      if (token === '*') {
        lastStar = { next: ++next, at };
      } else if (token?.(characters[at] ?? '')) {
        next++;
        at++;
      } else if (lastStar) {
        next = lastStar.next;
        at = ++lastStar.at;
      } else {
        return false;
      }
    }
    return tokens.slice(next).every((token) => token === '*');
  };
}
