import { join } from 'node:path';
import { installHostProbe } from '../../test/workbench/probes/hostProbe';
import { installPageProbe } from '../../test/workbench/probes/pageProbe';
import { Workbench } from '../../test/workbench/support/Workbench';
import { measureActivation, measurePackage } from './footprint';
import { measureLargeSheets } from './largeSheets';
import { measureLatency } from './latency';
import { measureQuiet } from './quiet';
import { noneOf, type Row } from './report';
import { measureSaving } from './saving';
import { installStopwatch } from './stopwatch';
import { measureThinking } from './thinking';

const measures = [
  measureLatency,
  measureQuiet,
  measureThinking,
  measureSaving,
  measureLargeSheets,
  measureActivation,
];

export async function* measureCost(): AsyncGenerator<Row> {
  yield await measurePackage();
  const workbench = await Workbench.start({
    extensions: [join(__dirname, 'bare')],
    initScripts: [installStopwatch, installPageProbe],
  });
  try {
    await installHostProbe(workbench);
    const errors = [];
    for (const measure of measures) {
      await workbench.openFile('notes.txt', 'Work goes on here.\n');
      yield* await measure(workbench);
      errors.push(...workbench.errors);
      await workbench.reset();
    }
    for (const error of errors) console.error(error);
    yield noneOf('Errors in the host or a page', errors.length);
  } finally {
    await workbench.close();
  }
}
