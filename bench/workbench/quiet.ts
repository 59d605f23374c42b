import { setTimeout as sleep } from 'node:timers/promises';
import { heldByHost, hostWakeUps } from '../../test/workbench/probes/hostProbe';
import { heldByPage, watchPage } from '../../test/workbench/probes/pageProbe';
import { eventually } from '../../test/workbench/support/eventually';
import type { Workbench } from '../../test/workbench/support/Workbench';
import { noneOf, type Row } from './report';

const SETTLE = 700;
const WATCH = 2000;

/** Counts what happens while nobody does anything. */
export async function measureQuiet(workbench: Workbench): Promise<Row[]> {
  const watch = async (game: string, command: string) => {
    await workbench.command(command);
    const page = await workbench.webview(`body[data-game="${game}"] main:not([hidden])`);
    await sleep(SETTLE);
    const before = await hostWakeUps(workbench);
    const counts = await watchPage(page, WATCH);
    const wakeUps = counts.wakeUps + (await hostWakeUps(workbench)) - before;
    const timers = (await heldByPage(page)).timers + (await heldByHost(workbench)).timers;
    return { ...counts, wakeUps, busy: wakeUps + timers };
  };

  const bare = await watch('bare', 'bare.open');
  await workbench.command('workbench.action.closeActiveEditor');
  const dots = await watch('dots', 'sidecade.dots.open');
  const ticTacToe = await watch('ticTacToe', 'sidecade.ticTacToe.open');
  await workbench.command('sidecade.sprite.open');
  const still = await watch('sprite', 'sidecade.sprite.showStill');
  const animated = await watch('sprite', 'sidecade.sprite.showAnimated');
  const running = await watch('sprite', 'sidecade.sprite.showRunning');
  const paused = await watch('sprite', 'sidecade.sprite.togglePause');
  await workbench.command('sidecade.sprite.togglePause');

  const sprite = await workbench.game('sprite');
  await workbench.command('workbench.action.files.newUntitledFile');
  await eventually(async () => (await workbench.visibleGames('sprite')).length === 0);
  await sleep(SETTLE);
  const before = await hostWakeUps(workbench);
  await sleep(WATCH);
  const hidden =
    (await hostWakeUps(workbench)) -
    before +
    (await heldByHost(workbench)).timers +
    (sprite.isDetached() ? 0 : 1);

  return [
    noneOf('Messages while a sprite plays', animated.messages + running.messages, bare.messages),
    noneOf('Timers and frames, still or paused', still.busy + paused.busy, bare.busy),
    noneOf('Timers and frames, idle boards', dots.busy + ticTacToe.busy, bare.busy),
    noneOf('Timers and live pages, hidden', hidden),
    {
      measure: 'Wake-ups, animated in place',
      sidecade: `${animated.wakeUps} for ${animated.frameChanges} changes`,
      target: 'one per change of frame',
      met: animated.frameChanges > 0 && animated.wakeUps <= animated.frameChanges,
    },
  ];
}
