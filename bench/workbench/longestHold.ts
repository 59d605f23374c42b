import type * as vscode from 'vscode';

export interface Hold {
  gap: number;
  /** The gap, less the time for which the system gave the host's core to other programs. */
  held: number;
  duration: number;
}

/** Runs in the host: the longest gap between the ticks of a 1 ms timer, during a command or a rest. */
export async function longestHold(
  { commands }: typeof vscode,
  { command, argument, rest }: { command?: string; argument?: object; rest?: number },
): Promise<Hold> {
  const files = process.getBuiltinModule('node:fs');
  const statistics = '/proc/thread-self/schedstat';
  const hasStatistics = files.existsSync(statistics);
  const clocks = () => ({
    time: performance.now(),
    waited: hasStatistics ? Number(files.readFileSync(statistics, 'utf8').split(' ')[1]) / 1e6 : 0,
  });
  const start = clocks();
  let [last, gap, held] = [start, 0, 0];
  const tick = () => {
    const now = clocks();
    gap = Math.max(gap, now.time - last.time);
    held = Math.max(held, now.time - last.time - (now.waited - last.waited));
    last = now;
  };
  const timer = setInterval(tick, 1);
  try {
    if (command) await commands.executeCommand(command, argument);
    else await new Promise((resume) => setTimeout(resume, rest));
  } finally {
    clearInterval(timer);
  }
  tick();
  return { gap, held, duration: last.time - start.time };
}
