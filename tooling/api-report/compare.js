const MOST_LINES_SHOWN = 20;

/** The lines between the first and the last that differ. */
function changedLines(before, after) {
  const [old, current] = [before, after].map((text) => text?.split(/\r?\n/) ?? []);
  const trim = (at, drop) => {
    while (old.length > 0 && current.length > 0 && old.at(at) === current.at(at)) [old, current].map(drop);
  };
  trim(0, (lines) => lines.shift());
  trim(-1, (lines) => lines.pop());
  const marked = (mark, lines) => lines.slice(0, MOST_LINES_SHOWN).map((line) => `  ${mark} ${line}`);
  return [...marked('-', old), ...marked('+', current)];
}

/** Both are texts by path. One message for each report that differs, is new or is gone. */
export function differences(recorded, actual) {
  return [...new Set([...Object.keys(recorded), ...Object.keys(actual)])].sort().flatMap((path) => {
    const lines = changedLines(recorded[path], actual[path]);
    return lines.length === 0 ? [] : [[`api/${path} is out of date:`, ...lines].join('\n')];
  });
}
