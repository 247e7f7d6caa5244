import { type ChildProcess, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import spawn from 'cross-spawn';

export interface ProcessOptions {
  readonly cwd: string;
  readonly env?: Readonly<Record<string, string | undefined>>;
  readonly timeoutSeconds: number;
  readonly signal?: AbortSignal | undefined;
}

export interface ProcessResult {
  readonly exitCode: number | null;
  /** Both streams. Of a long output, the start and the end. */
  readonly output: string;
  readonly isTimedOut: boolean;
  /** The system's error code, if the program did not start. */
  readonly startError?: string | undefined;
}

const KEPT_CHARACTERS = 1 << 17;
const GRACE_MS = 1000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;
const isWindows = process.platform === 'win32';

/** Runs a program without a shell. However it ends, the processes that it started end too. Throws once aborted. */
export async function runProcess(command: readonly string[], options: ProcessOptions): Promise<ProcessResult> {
  const { cwd, env, timeoutSeconds, signal } = options;
  signal?.throwIfAborted();
  const [program = '', ...args] = command;
  const child = spawn(program, args, {
    cwd,
    env: { ...process.env, FORCE_COLOR: undefined, NO_COLOR: '1', ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
    // A group of its own, so that all of it can be signalled.
    detached: !isWindows,
    windowsHide: true,
  });
  let [head, tail] = ['', ''];
  for (const stream of [child.stdout, child.stderr]) {
    stream?.setEncoding('utf8').on('data', (text: string) => {
      if (head.length < KEPT_CHARACTERS) head += text;
      else tail = (tail + text).slice(-KEPT_CHARACTERS);
    });
  }
  const closed = once(child, 'close').catch(() => {});

  let isTimedOut = false;
  let lastResort: NodeJS.Timeout | undefined;
  const kill = (): void => signalTree(child, 'SIGKILL');
  const stop = (): void => {
    signalTree(child, 'SIGTERM');
    lastResort ??= setTimeout(kill, GRACE_MS);
  };
  const timer = setTimeout(
    () => {
      isTimedOut = true;
      stop();
    },
    Math.min(timeoutSeconds * 1000, LONGEST_TIMER_MS),
  );
  signal?.addEventListener('abort', stop);
  process.once('exit', kill);

  let startError: string | undefined;
  await once(child, 'exit').catch((error: NodeJS.ErrnoException) => {
    startError = error.code ?? error.message;
  });
  clearTimeout(timer);
  clearTimeout(lastResort);
  signal?.removeEventListener('abort', stop);
  process.off('exit', kill);
  kill();
  // A daemon that left the group may hold the pipes open.
  await Promise.race([closed, delay(GRACE_MS, undefined, { ref: false })]);
  child.stdout?.destroy();
  child.stderr?.destroy();
  signal?.throwIfAborted();
  const exitCode = isTimedOut || startError ? null : child.exitCode;
  return { exitCode, output: stripVTControlCharacters(head + tail), isTimedOut, startError };
}

function signalTree({ pid, exitCode }: ChildProcess, signal: NodeJS.Signals): void {
  if (pid === undefined) return;
  try {
    if (!isWindows) process.kill(-pid, signal);
    else if (exitCode === null) spawnSync('taskkill', ['/pid', `${pid}`, '/T', '/F'], { windowsHide: true });
  } catch {
    // The group is empty already.
  }
}
