import { setTimeout as sleep } from 'node:timers/promises';
import { Random } from '../../src/domain/Random';
import { eventually } from '../../test/workbench/support/eventually';
import type { Workbench } from '../../test/workbench/support/Workbench';
import { median, ms, type Row } from './report';

const ROUNDS = 11;
const KEYS_PER_ROUND = 6;
const FRAME = 1000 / 60;

interface Subject {
  name: string;
  game: string;
  /** Each pair of keys leads there and back, so every press changes the picture. */
  keys: [string, string];
  setUp?: [command: string, argument?: object];
}

const arrows: Subject['keys'] = ['ArrowRight', 'ArrowLeft'];
const subjects: Subject[] = [
  { name: 'bare', game: 'bare', keys: ['a', 'b'] },
  { name: 'dots', game: 'dots', keys: arrows, setUp: ['sidecade.dots.newGame'] },
  { name: 'ticTacToe', game: 'ticTacToe', keys: arrows },
  { name: 'sprite', game: 'sprite', keys: ['e', 'w'] },
  {
    name: 'dots, during a slide',
    game: 'dots',
    keys: arrows,
    setUp: ['sidecade.dots.playPuzzle', { number: 2 }],
  },
];

/** Opens each panel in turn and presses keys in it, round after round. */
export async function measureLatency(workbench: Workbench): Promise<Row[]> {
  const random = new Random(1);
  const all = subjects.map((each) => ({ ...each, opened: [], answered: [], painted: [] }));
  // The first round activates the extensions and fills the caches, and is not counted.
  for (let round = 0; round <= ROUNDS; round++) {
    for (const subject of all) {
      await sleep(300);
      const { page, time } = await openPanel(workbench, subject);
      if (round > 0) subject.opened.push(time);
      await eventually(() => page.evaluate(() => document.hasFocus()));
      if (subject.setUp) await workbench.command(...subject.setUp);
      await sleep(200);
      for (let press = 0; press < KEYS_PER_ROUND; press++) {
        await page.evaluate(() => window.stopwatch.timeNextKey());
        // At no fixed point within a frame.
        await sleep(60 + random.integer(50));
        await workbench.page.keyboard.press(subject.keys[press % 2]);
        const { answered, painted } = await page.evaluate(() => window.stopwatch.keyTimes);
        if (round === 0) continue;
        subject.answered.push(answered);
        subject.painted.push(painted);
      }
      await workbench.command('workbench.action.closeActiveEditor');
    }
  }

  const [bare, ...games] = all.map(({ name, opened, answered, painted }) => ({
    name,
    opened: median(opened),
    answered: median(answered),
    painted: median(painted),
  }));
  return [
    ...games.map(({ name, answered, painted }) => ({
      measure: `Key to painted result, ${name}`,
      sidecade: `${ms(painted)}, answered ${ms(answered)}`,
      bare: `${ms(bare.answered)}, painted ${ms(bare.painted)}`,
      target: `round trip + frame: ${ms(bare.answered + FRAME)}`,
      met: painted <= bare.answered + FRAME,
    })),
    ...games.slice(0, -1).map(({ name, opened }) => ({
      measure: `Command to first paint, ${name}`,
      sidecade: `${ms(opened)}, ${(opened / bare.opened).toFixed(2)}×`,
      bare: ms(bare.opened),
      target: '1.25×',
      met: opened <= 1.25 * bare.opened,
    })),
  ];
}

async function openPanel(workbench: Workbench, { game }: Subject) {
  const command = game === 'bare' ? 'bare.open' : `sidecade.${game}.open`;
  const start = await workbench.inHost(async ({ commands }, id) => {
    const now = Date.now();
    await commands.executeCommand(id);
    return now;
  }, command);
  // Looking for the page would take processor time from it while it loads.
  await sleep(1000);
  const page = await workbench.webview(`body[data-game="${game}"]`);
  return { page, time: (await page.evaluate(() => window.stopwatch.firstPaint)) - start };
}
