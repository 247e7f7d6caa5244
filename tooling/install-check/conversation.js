import { once } from 'node:events';
import spawn from 'cross-spawn';

const PATIENCE_MS = 120_000;

/** Starts a server, lets `talk` write to it and wait for its output, and ends it by closing its input. */
export async function converse([command, ...args], options, talk) {
  const child = spawn(command, args, { ...options, timeout: PATIENCE_MS });
  const ended = once(child, 'close');
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk) => {
      output += chunk;
      child.emit('output');
    });
  }

  async function awaitOutput(pattern) {
    while (!pattern.test(output)) {
      const hasEnded = await Promise.race([once(child, 'output').then(() => false), ended]);
      if (hasEnded) throw new Error(`${command} ended without printing ${pattern}:\n${output}`);
    }
    return pattern.exec(output);
  }

  try {
    await talk({ send: (text) => child.stdin.write(text), awaitOutput });
  } finally {
    child.stdin.end();
    await ended;
  }
}
