import assert from 'node:assert/strict';
import { heldByHost, hostWakeUps } from './probes/hostProbe';
import { heldByPage } from './probes/pageProbe';
import { useProbes } from './probes/useProbes';
import { leftBehind, openAndClose, standInSideBar } from './stress/openAndClose';
import { runStress } from './stress/runStress';
import { eventually, workbench } from './support';

describe('Under stress', () => {
  useProbes();

  it('leaves nothing behind when panels and sheets close', async () => {
    await standInSideBar(workbench);
    await openAndClose(workbench, 1);
    const before = await leftBehind(workbench);
    // The first sheet starts one lasting watcher, for code that states a frame size. An earlier
    // test may have started it before the probe.
    const lasting = before.host.watchers;
    assert.ok(lasting <= 1);

    // The probe does see what is open.
    await workbench.command('sidecade.dots.open');
    await workbench.command('sidecade.sprite.openSheet', { path: 'rounds.png' });
    const open = await heldByHost(workbench);
    assert.deepEqual([open.panels, open.watchers], [1, lasting + 1]);
    assert.ok(open.listeners > before.host.listeners);

    const sideBar = await workbench.webview('[data-place="sideBar"]');
    await eventually(async () => (await heldByPage(sideBar)).pictures > 0);
    const wakeUps = await hostWakeUps(workbench);
    await workbench.command('sidecade.ticTacToe.newGame', { computer: 'X' });
    assert.ok((await hostWakeUps(workbench)) > wakeUps);

    // Quitting lets go of a sheet's watcher, though the sheet stays open.
    await workbench.command('workbench.action.closeSidebar');
    await eventually(() => sideBar.isDetached());
    await workbench.command('sidecade.quit');
    assert.equal((await heldByHost(workbench)).watchers, lasting);
    await standInSideBar(workbench);

    await openAndClose(workbench, 3);
    const { host, page } = await leftBehind(workbench);
    assert.deepEqual(host, {
      ...before.host,
      timers: 0,
      panels: 0,
      heap: host.heap,
    });
    assert.deepEqual(page, { ...before.page, timers: 0, pictures: 0 });
  });

  it('agrees with a simple model over 400 random commands and a reload', async () => {
    const tally = await runStress(workbench, { seed: 2, commands: 400, reloads: 1 });
    assert.ok(tally.refused > 0 && tally.atOnce > 0 && tally.reloads === 1);
  });
});
