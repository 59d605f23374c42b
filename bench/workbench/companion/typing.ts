import { setTimeout as sleep } from 'node:timers/promises';
import { Random } from '../../../src/domain/Random';
import type { Workbench } from '../../../test/workbench/support/Workbench';
import { ms, type Row } from '../report';

const ROUNDS = 8;
const LINE = 'a quick red panda jumps over the lazy log';
const PLACES = ['off', 'cursor', 'gutter'];
const LIMIT = 1.05;

/** Types the same line with the companion off and in each place, round after round. */
export async function measureTyping(workbench: Workbench): Promise<Row[]> {
  const { page } = workbench;
  const random = new Random(1);
  const times: Record<string, number[]> = Object.fromEntries(PLACES.map((place) => [place, []]));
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
  const off = middleMean(times.off);
  return PLACES.slice(1).map((place) => {
    const on = middleMean(times[place]);
    return {
      measure: `Typing, key to paint, place ${place}`,
      sidecade: `${ms(on)}, ${(on / off).toFixed(2)}×`,
      bare: ms(off),
      target: `${LIMIT}×`,
      met: on <= LIMIT * off,
    };
  });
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
    port1.onmessage = () => times.push(performance.now() - start);
    port2.postMessage(0);
  }).observe(document.querySelector('.view-lines'), { childList: true, subtree: true });
}

/** Without the tenth at each end. Waiting for a frame spreads the times too evenly for a steady median. */
function middleMean(values: number[]): number {
  const cut = Math.floor(values.length / 10);
  const kept = values.toSorted((a, b) => a - b).slice(cut, -cut);
  return kept.reduce((sum, value) => sum + value, 0) / kept.length;
}
