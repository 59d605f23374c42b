import type * as vscode from 'vscode';

export interface Hold {
  /** Without the time for which the system gave the host's core to other programs. */
  held: number;
  duration: number;
}

/** Runs in the host: the longest gap between the ticks of a 1 ms timer, during a command and for `atLeast` ms. */
export async function longestHold(
  { commands }: typeof vscode,
  { command, argument, atLeast = 0 }: { command: string; argument: unknown; atLeast?: number },
): Promise<Hold> {
  const files = process.getBuiltinModule('node:fs');
  const statistics = '/proc/thread-self/schedstat';
  const hasStatistics = files.existsSync(statistics);
  const clocks = () => ({
    time: performance.now(),
    waited: hasStatistics ? Number(files.readFileSync(statistics, 'utf8').split(' ')[1]) / 1e6 : 0,
  });
  const start = clocks();
  let [last, held] = [start, 0];
  const tick = () => {
    const now = clocks();
    held = Math.max(held, now.time - last.time - (now.waited - last.waited));
    last = now;
  };
  const timer = setInterval(tick, 1);
  try {
    const rest = new Promise((resume) => setTimeout(resume, atLeast));
    await Promise.all([commands.executeCommand(command, argument), rest]);
  } finally {
    clearInterval(timer);
  }
  tick();
  return { held, duration: last.time - start.time };
}
