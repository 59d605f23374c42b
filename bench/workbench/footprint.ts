import { setTimeout as sleep } from 'node:timers/promises';
import { buildRelease, sizeLimit } from '../../scripts/lib/build.mjs';
import type { Workbench } from '../../test/workbench/support/Workbench';
import type { Row } from './report';

export async function measurePackage(): Promise<Row> {
  const size = (await buildRelease()).bytes.length;
  return {
    measure: 'Package',
    sidecade: `${Math.ceil(size / 1000)} KB`,
    target: `${sizeLimit / 1000} KB`,
    met: size <= sizeLimit,
  };
}

/** Reloads the window after the games have been used: with none open, then with one. */
export async function measureActivation(workbench: Workbench): Promise<Row[]> {
  const isActive = () =>
    workbench.inHost(({ extensions }) => extensions.getExtension('sidecade.sidecade').isActive);
  const row = (measure: string, active: boolean, wanted: boolean) => ({
    measure,
    sidecade: active ? 'yes' : 'no',
    target: wanted ? 'yes' : 'no',
    met: active === wanted,
  });

  await workbench.reload();
  await sleep(2000);
  const withNothing = await isActive();
  await workbench.command('sidecade.dots.open');
  await workbench.game('dots');
  await workbench.reload();
  await workbench.game('dots');
  return [
    row('Activated at start-up, nothing to restore', withNothing, false),
    row('Activated at start-up, a panel to restore', await isActive(), true),
  ];
}
