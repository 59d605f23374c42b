import { setTimeout as sleep } from 'node:timers/promises';
import { Random } from '../../src/domain/Random';
import { eventually } from '../../test/workbench/support/eventually';
import type { Workbench } from '../../test/workbench/support/Workbench';
import { median, ratioOf, type Row } from './report';

const ROUNDS = 6;
const KEYS_PER_ROUND = 20;
const LIMIT = 1.4;

interface Case {
  name: string;
  game: string;
  /** The bare extension's page with the same animation. */
  bare: 'text' | 'slide' | 'stage';
  /** Each pair of keys leads there and back, so every press changes the picture. */
  keys: string[];
  setUp?: [command: string, argument?: object];
}

const keys = ['ArrowRight', 'ArrowLeft'];
export const CASES: Case[] = [
  { name: 'Dots', game: 'dots', bare: 'text', keys, setUp: ['sidecade.dots.newGame'] },
  {
    ...{ name: 'Dots, during a slide', game: 'dots', bare: 'slide', keys },
    setUp: ['sidecade.dots.playPuzzle', { number: 2 }],
  },
  {
    name: 'tic-tac-toe',
    game: 'ticTacToe',
    bare: 'text',
    keys,
    setUp: ['sidecade.ticTacToe.newGame', {}],
  },
  { name: 'sprite, in place', game: 'sprite', bare: 'stage', keys: ['e', 'w'] },
  { name: 'sprite, moving', game: 'sprite', bare: 'stage', keys: ['r', 't'] },
];

/** Presses keys in each game's page and in the bare page by turns, round after round. */
export async function measureKeys(
  workbench: Workbench,
  cases = CASES,
  rounds = ROUNDS,
): Promise<Row[]> {
  const random = new Random(1);
  const times = cases.map(() => ({ sidecade: [], bare: [] }));
  for (let round = 0; round < rounds; round++) {
    for (const [at, { game, bare, keys, setUp }] of cases.entries()) {
      await workbench.command('bare.open', bare);
      times[at].bare.push(...(await timeKeys(workbench, 'bare', keys, random)));
      await workbench.command(`sidecade.${game}.open`);
      if (setUp) await workbench.command(...setUp);
      times[at].sidecade.push(...(await timeKeys(workbench, game, keys, random)));
    }
  }
  return times.map(({ sidecade, bare }, at) =>
    ratioOf(`Key to painted result: ${cases[at].name}`, median(sidecade), median(bare), LIMIT),
  );
}

/** In the panel that is opening, which it then closes. */
async function timeKeys(workbench: Workbench, game: string, keys: string[], random: Random) {
  await sleep(400);
  const page = await workbench.webview(`body[data-game="${game}"] main:not([hidden])`);
  await eventually(() => page.evaluate(() => document.hasFocus()));
  const times: number[] = [];
  for (let press = 0; press < KEYS_PER_ROUND; press++) {
    await page.evaluate(() => window.stopwatch.timeNextKey());
    // At no fixed point within a frame.
    await sleep(60 + random.integer(50));
    await workbench.page.keyboard.press(keys[press % 2]);
    times.push(await page.evaluate(() => window.stopwatch.keyTime));
  }
  await workbench.command('workbench.action.closeActiveEditor');
  return times;
}
