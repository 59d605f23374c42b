import { join } from 'node:path';
import { installHostProbe } from '../../test/workbench/probes/hostProbe';
import { installPageProbe } from '../../test/workbench/probes/pageProbe';
import { closeEverything } from '../../test/workbench/support/closeEverything';
import { Workbench } from '../../test/workbench/support/Workbench';
import { countErrors } from './errors';
import { measureActivation, measurePackage } from './footprint';
import { measureKeys } from './keys';
import { measureEditing, measureReading } from './largeSheets';
import { measureOpening } from './opening';
import { measureQuiet } from './quiet';
import type { Row } from './report';
import { measureSaving } from './saving';
import { installStopwatch } from './stopwatch';
import { measureThinking } from './thinking';

type Measure = (workbench: Workbench) => Promise<Row[]>;

export const COST_MEASURES: Record<string, Measure> = {
  package: async () => [await measurePackage()],
  keys: measureKeys,
  opening: measureOpening,
  quiet: async (workbench) => {
    // Only now, since it takes a stack trace at each timer.
    await installHostProbe(workbench);
    return measureQuiet(workbench);
  },
  thinking: measureThinking,
  saving: measureSaving,
  reading: measureReading,
  editing: measureEditing,
  activation: measureActivation,
};

/** Takes the measures one after another, in one window. */
export async function* measureCost(measures = Object.values(COST_MEASURES)): AsyncGenerator<Row> {
  const workbench = await Workbench.start({
    extensions: [join(__dirname, 'bare')],
    initScripts: [installStopwatch, installPageProbe],
  });
  try {
    for (const measure of measures) {
      await workbench.openFile('notes.txt', 'Work goes on here.\n');
      yield* await measure(workbench);
      // Not `reset`, which would forget the errors.
      await workbench.inHost(closeEverything);
    }
    yield await countErrors(workbench);
  } finally {
    await workbench.close();
  }
}
