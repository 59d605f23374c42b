import { eventually } from '../../test/workbench/support/eventually';
import type { Workbench } from '../../test/workbench/support/Workbench';
import { noneOf, type Row } from './report';

/** Counts the errors since the last `reset`, then plants one in a page to prove that it would count. */
export async function countErrors(workbench: Workbench): Promise<Row> {
  const errors = workbench.errors.splice(0);
  for (const error of errors) console.error(error);

  await workbench.command('sidecade.dots.open');
  const page = await workbench.webview('[data-game="dots"] main:not([hidden])');
  // The page's own script throws at a view that has nothing in it.
  await page.evaluate(() => postMessage({ type: 'view' }));
  await eventually(() => {
    if (workbench.errors.length === 0) throw new Error('An error planted in a page was not seen.');
  });
  workbench.errors.length = 0;
  return noneOf('Errors in the host or a page', errors.length);
}
