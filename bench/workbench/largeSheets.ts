import { discSheet } from '../../test/workbench/probes/discSheet';
import type { Workbench } from '../../test/workbench/support/Workbench';
import { longestHold } from './longestHold';
import { ms, type Row } from './report';

/** Opens large sheets, and watches whether the host or the page stalls meanwhile. */
export async function measureLargeSheets(workbench: Workbench): Promise<Row[]> {
  await workbench.command('sidecade.sprite.open');
  const page = await workbench.game('sprite');
  const timed = async (measure: string, name: string, argument?: object): Promise<Row> => {
    const watch = await page.evaluateHandle(() => {
      const watch = { last: performance.now(), gap: 0, timer: 0 };
      watch.timer = window.setInterval(() => {
        watch.gap = Math.max(watch.gap, performance.now() - watch.last);
        watch.last = performance.now();
      }, 4);
      return watch;
    });
    const host = await workbench.inHost(longestHold, {
      command: `sidecade.sprite.${name}`,
      argument,
    });
    // The page may still have the result to draw.
    await workbench.page.waitForTimeout(500);
    const inPage = await watch.evaluate(({ timer, gap }) => (clearInterval(timer), gap));
    return { measure, sidecade: `${ms(host.duration)}; host ${ms(host.gap)}, page ${ms(inPage)}` };
  };
  const open = (measure: string, side: number) =>
    timed(measure, 'openSheet', {
      path: workbench.writeFile(`${side}.png`, discSheet(side, side)),
    });

  const rows = [
    await open('Opening 4096×4096 pixels, 4,096 frames', 64),
    await open('Opening 6400×6400 pixels, 10,000 frames', 100),
    await timed('Picking one of those 10,000', 'pickFrame', { frame: 5 }),
  ];
  await workbench.command('sidecade.sprite.closeSheet');
  return rows;
}
