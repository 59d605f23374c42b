import { setTimeout as sleep } from 'node:timers/promises';
import { wrap } from '../../../src/domain/cycle';
import { Random } from '../../../src/domain/Random';
import type { Workbench } from '../../../test/workbench/support/Workbench';
import { ratioOf, type Row } from '../report';

const ROUNDS = 14;
const LINE = 'a red panda jumps over the log';
const PLACES = ['off', 'cursor', 'gutter'];
const LIMIT = 1.05;
const FRAME = 1000 / 60;
const PHASES = 12;

interface Key {
  latency: number;
  /** From the key to the start of the frame that shows it. */
  untilFrame: number;
}

/** Types the same line with the companion off and in each place, round after round. */
export async function measureTyping(workbench: Workbench): Promise<Row[]> {
  const { page } = workbench;
  const random = new Random(1);
  const times: Record<string, Key[]> = Object.fromEntries(PLACES.map((place) => [place, []]));
  await page.evaluate(timeKeys);
  // The first round warms the editor up, and is not counted.
  for (let round = 0; round <= ROUNDS; round++) {
    for (const place of round % 2 ? PLACES : PLACES.toReversed()) {
      await workbench.setSettings({
        'sidecade.companion.place': place,
        'sidecade.companion.reactions': place !== 'off',
      });
      await sleep(500);
      for (const key of [...LINE, 'Enter']) {
        await page.keyboard.press(key);
        // At no fixed point within a frame.
        await sleep(40 + random.integer(34));
      }
      const taken = await page.evaluate(() => globalThis.keyTimes.splice(0));
      if (round > 0) times[place].push(...taken);
    }
  }
  const off = meanLatency(times.off);
  return PLACES.slice(1).map((place) =>
    ratioOf(`Typing, key to paint: ${place}`, meanLatency(times[place]), off, LIMIT),
  );
}

/** Runs in the window: times each key to the end of the frame that shows its text. */
function timeKeys(): void {
  const times = (globalThis.keyTimes = []);
  let pressed: number | undefined;
  addEventListener('keydown', ({ timeStamp }) => (pressed = timeStamp), true);
  new MutationObserver(() => {
    const start = pressed;
    pressed = undefined;
    if (start === undefined) return;
    // The editor draws in an animation frame, and a message posted there arrives after the paint.
    const { port1, port2 } = new MessageChannel();
    const untilFrame = Number(document.timeline.currentTime) - start;
    port1.onmessage = () => times.push({ latency: performance.now() - start, untilFrame });
    port2.postMessage(0);
  }).observe(document.querySelector('.view-lines'), { childList: true, subtree: true });
}

/** Most of a key's time is its wait for the next frame, so each point of a frame counts equally. */
function meanLatency(keys: Key[]): number {
  const phaseOf = ({ untilFrame }: Key) => Math.floor((wrap(untilFrame, FRAME) / FRAME) * PHASES);
  const means = Array.from({ length: PHASES }, (_, phase) => {
    const sorted = keys
      .flatMap((key) => (phaseOf(key) === phase ? key.latency : []))
      .sort((a, b) => a - b);
    // The slowest tenth is the machine's other work.
    return mean(sorted.slice(0, Math.ceil(0.9 * sorted.length)));
  });
  return mean(means);
}

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
