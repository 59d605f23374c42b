import assert from 'node:assert/strict';
import { heldByHost, installHostProbe } from './probes/hostProbe';
import { ownWindow } from './probes/ownWindow';
import { installPageProbe } from './probes/pageProbe';
import { leftBehind, openAndClose, standInSideBar } from './stress/openAndClose';
import { runStress } from './stress/runStress';

describe('Under stress', () => {
  const inWindow = ownWindow({ initScripts: [installPageProbe] });

  it(
    'leaves nothing behind when panels and sheets close',
    inWindow(async (workbench) => {
      await installHostProbe(workbench);
      await standInSideBar(workbench);
      await openAndClose(workbench, 1);
      const before = await leftBehind(workbench);

      // The probe does see what is open.
      await workbench.command('sidecade.dots.open');
      await workbench.command('sidecade.sprite.openSheet', { path: 'rounds.png' });
      const open = await heldByHost(workbench);
      assert.deepEqual([open.panels, open.watchers], [1, 1]);
      assert.ok(open.listeners > before.host.listeners);

      await openAndClose(workbench, 3);
      const { host, page } = await leftBehind(workbench);
      assert.deepEqual(host, {
        ...before.host,
        timers: 0,
        watchers: 0,
        panels: 0,
        heap: host.heap,
      });
      assert.deepEqual(page, { ...before.page, timers: 0, workers: 0, pictures: 0 });
    }),
  );

  it(
    'agrees with a simple model over 400 random commands and a reload',
    inWindow(async (workbench) => {
      const tally = await runStress(workbench, { seed: 2, commands: 400, reloads: 1 });
      assert.ok(tally.refused > 0 && tally.atOnce > 0 && tally.reloads === 1);
    }),
  );
});
