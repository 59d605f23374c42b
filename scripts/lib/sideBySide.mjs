import { spawn } from 'node:child_process';
import { getPriority, setPriority } from 'node:os';
import { PassThrough } from 'node:stream';
import { root } from './paths.mjs';
import { atExit } from './processes.mjs';

/**
 * Runs Node scripts: the steps of a lane in turn, and the lanes side by side. Output is never mixed,
 * since a step's is held back until all the steps listed before it have ended.
 *
 * @template {{ name: string, args: string[], env?: object, niceness?: number }} Step
 * @param {Step[][]} lanes
 * @param {{ write(text: string | Buffer): unknown }} screen
 * @returns {Promise<(Step & { succeeded: boolean, seconds: number })[]>}
 */
export async function runSideBySide(lanes, screen = process.stdout) {
  const runs = lanes.flatMap((lane) => {
    let previous = Promise.resolve();
    return lane.map((step) => {
      const output = new PassThrough();
      previous = previous.then(() => runStep(step, output));
      return { step, output, ended: previous };
    });
  });

  const results = [];
  for (const { step, output, ended } of runs) {
    screen.write(`\n== ${step.name}\n`);
    for await (const text of output) screen.write(text);
    results.push({ ...step, ...(await ended) });
  }
  return results;
}

function runStep({ args, env, niceness }, output) {
  const start = Date.now();
  const colour = process.stdout.hasColors?.() ? { FORCE_COLOR: '1' } : {};
  const child = spawn(process.execPath, args, {
    cwd: root,
    env: { ...colour, ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  atExit(() => child.kill());
  if (niceness && child.pid) setPriority(child.pid, Math.max(niceness, getPriority()));
  // Not piped, which would stall a step whose output is held back.
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (text) => output.write(text));
  child.on('error', ({ message }) => output.write(`${message}\n`));
  return new Promise((resolve) => {
    child.on('close', (status) => {
      output.end();
      resolve({ succeeded: status === 0, seconds: Math.round((Date.now() - start) / 1000) });
    });
  });
}
