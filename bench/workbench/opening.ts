import { setTimeout as sleep } from 'node:timers/promises';
import { GAME_TITLES, GAMES } from '../../src/protocol/games';
import type { Workbench } from '../../test/workbench/support/Workbench';
import { median, ratioOf, type Row } from './report';

const ROUNDS = 40;
const LIMIT = 1.25;

/** Opens the bare panel and each game's in turn, round after round. */
export async function measureOpening(workbench: Workbench, rounds = ROUNDS): Promise<Row[]> {
  const panels = ['bare', ...GAMES];
  const times = panels.map((): number[] => []);
  await workbench.command('sidecade.dots.newGame');
  await workbench.command('sidecade.ticTacToe.newGame', {});
  await workbench.command('sidecade.sprite.showRunning');
  await workbench.command('sidecade.quit');
  // The first round fills the caches, and is not counted.
  for (let round = 0; round <= rounds; round++) {
    for (const [at, panel] of panels.entries()) {
      const time = await timeOpening(workbench, panel);
      if (round > 0) times[at].push(time);
    }
  }
  const [bare, ...games] = times.map(median);
  return GAMES.map((game, at) =>
    ratioOf(`Command to first paint: ${GAME_TITLES[game]}`, games[at], bare, LIMIT),
  );
}

async function timeOpening(workbench: Workbench, panel: string): Promise<number> {
  await sleep(300);
  const command = panel === 'bare' ? 'bare.open' : `sidecade.${panel}.open`;
  const start = await workbench.inHost(async ({ commands }, id) => {
    const now = Date.now();
    await commands.executeCommand(id);
    return now;
  }, command);
  // Looking for the page would take processor time from it while it loads.
  await sleep(600);
  const page = await workbench.webview(`body[data-game="${panel}"]`);
  const painted = await page.evaluate(() => window.stopwatch.firstPaint);
  await workbench.command('workbench.action.closeActiveEditor');
  return painted - start;
}
