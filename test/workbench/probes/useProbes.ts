import { workbench } from '../support';
import { installHostProbe } from './hostProbe';
import { installPageProbe } from './pageProbe';

/** Puts the probes into the shared window's host, and into the pages that a suite opens. */
export function useProbes(): void {
  let script: { dispose(): Promise<void> };
  before('install the probes', async () => {
    await installHostProbe(workbench);
    script = await workbench.page.context().addInitScript(installPageProbe);
  });
  after('remove the page probe', () => script.dispose());
}
