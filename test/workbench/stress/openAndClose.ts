import { GAMES } from '../../../src/protocol/games';
import { discSheet } from '../probes/discSheet';
import { heldByHost } from '../probes/hostProbe';
import { heldByPage } from '../probes/pageProbe';
import { eventually } from '../support/eventually';
import type { Workbench } from '../support/Workbench';

/**
 * Opens and closes a panel and a sheet, round after round. The sprite stays in the side bar until
 * its own panel's round, so that a page lives through several sheets. Both probes must be installed.
 */
export async function openAndClose(workbench: Workbench, rounds: number): Promise<void> {
  const path = workbench.writeFile('rounds.png', discSheet(4, 2));
  for (let round = 0; round < rounds; round++) {
    const game = GAMES[round % GAMES.length];
    await workbench.command(`sidecade.${game}.open`);
    await workbench.command('sidecade.sprite.openSheet', { path });
    await workbench.webview(`[data-game="${game}"][data-place="panel"] main:not([hidden])`);
    await workbench.command('sidecade.sprite.closeSheet');
    await workbench.command('workbench.action.closeAllEditors');
  }
}

export async function standInSideBar(workbench: Workbench): Promise<void> {
  await workbench.command('sidecade.sprite.openInSideBar');
  await workbench.webview('[data-place="sideBar"] main:not([hidden])');
  await workbench.command('sidecade.sprite.showStill');
}

/** What the host and the side bar's page hold, once the last round's work has ended. */
export async function leftBehind(workbench: Workbench) {
  const page = await workbench.webview('[data-place="sideBar"]:not(.has-sheet) main:not([hidden])');
  const read = async () => ({ host: await heldByHost(workbench), page: await heldByPage(page) });
  const isAtRest = async () => {
    const { host, page } = await read();
    return host.timers + host.panels + page.timers === 0;
  };
  // If it never rests, the counts say so.
  await eventually(isAtRest, 5000).catch(() => undefined);
  return read();
}
