import { installHostProbe } from '../../test/workbench/probes/hostProbe';
import { installPageProbe } from '../../test/workbench/probes/pageProbe';
import { leftBehind, openAndClose, standInSideBar } from '../../test/workbench/stress/openAndClose';
import { runStress } from '../../test/workbench/stress/runStress';
import { Workbench } from '../../test/workbench/support/Workbench';
import { countErrors } from './errors';
import { noneOf, type Row } from './report';

const ROUNDS = 200;
const WARM_UP = 12;
const FLAT = 1e6;

export async function* measureCommands(): AsyncGenerator<Row> {
  const workbench = await Workbench.start();
  try {
    const seed = Number(process.env.SIDECADE_SEED ?? 1);
    const tally = await runStress(workbench, { seed, commands: 10_000, reloads: 4 });
    yield {
      measure: 'Random commands that agree with the model',
      sidecade: `${tally.commands}: ${tally.refused} refused, ${tally.atOnce} at once, ${tally.reloads} reloads`,
      target: '10,000',
      met: tally.commands >= 10_000,
    };
    yield await countErrors(workbench);
  } finally {
    await workbench.close();
  }
}

export async function* measureLeaks(): AsyncGenerator<Row> {
  const workbench = await Workbench.start({ initScripts: [installPageProbe] });
  try {
    await installHostProbe(workbench);
    await standInSideBar(workbench);
    const after = async (rounds: number) => {
      await openAndClose(workbench, rounds);
      return leftBehind(workbench);
    };
    const first = await after(WARM_UP);
    const middle = await after(ROUNDS / 2);
    const last = await after(ROUNDS / 2);

    for (const place of ['host', 'page']) {
      for (const kind of Object.keys(last[place]).filter((name) => name !== 'heap')) {
        // A living extension and a living page need some listeners and elements, and from the first
        // sheet on, one watcher follows the workspace's code.
        const lasting = ['listeners', 'elements'].includes(kind) ? first[place][kind] : 0;
        const needed = kind === 'watchers' ? 1 : lasting;
        yield noneOf(
          `Left in the ${place} by ${ROUNDS} rounds: ${kind}`,
          last[place][kind] - needed,
        );
      }
    }
    const heaps = [first, middle, last].map(({ host }) => host.heap);
    yield {
      measure: `The host's heap after 0, ${ROUNDS / 2} and ${ROUNDS} rounds`,
      sidecade: `${heaps.map((heap) => (heap / 1e6).toFixed(1)).join(', ')} MB`,
      target: 'within 1 MB',
      met: heaps[2] - heaps[0] <= FLAT,
    };
    yield await countErrors(workbench);
  } finally {
    await workbench.close();
  }
}
