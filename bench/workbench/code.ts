import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Workbench } from '../../test/workbench/support/Workbench';
import { measureHovers } from './code/hovers';
import { installCodeProbe, profileEdits, type Counts } from './code/probe';
import { sourceWithoutSprites } from './code/sources';
import { countErrors } from './errors';
import { median, noneOf, ratioOf, type Row } from './report';

const ROUNDS = 7;
const EDITS_PER_ROUND = 4;
const EDIT_LIMIT = 3.5;
/** Longer than Sidecade's pause, so that it looks at the file after every edit. */
const BETWEEN_EDITS = 500;

/** What the features of source code cost, from start-up to a hover. */
export async function* measureCode(): AsyncGenerator<Row> {
  const workbench = await Workbench.start({ extensions: [join(__dirname, 'bare')] });
  try {
    yield* measureStartUp(workbench);
    yield* measureWithoutSprites(workbench);
    yield* measureHovers(workbench);
    yield await countErrors(workbench);
  } finally {
    await workbench.close();
  }
}

async function activation(workbench: Workbench, measure: string, wanted: boolean): Promise<Row> {
  await sleep(3000);
  const isActive = await workbench.inHost(
    ({ extensions }) => extensions.getExtension('sidecade.sidecade').isActive,
  );
  const [sidecade, target] = [isActive, wanted].map((each) => (each ? 'yes' : 'no'));
  return { measure, sidecade, target, met: isActive === wanted };
}

async function* measureStartUp(workbench: Workbench): AsyncGenerator<Row> {
  await workbench.reload();
  yield await activation(workbench, 'Activated at start-up', false);
  await workbench.openFile('notes.txt', 'Work goes on here.\n');
  yield await activation(workbench, 'Activated by a plain text file', false);
}

async function* measureWithoutSprites(workbench: Workbench): AsyncGenerator<Row> {
  await installCodeProbe(workbench);
  workbench.writeFile('Ledger.txt', sourceWithoutSprites(5000));
  await workbench.openFile('Ledger.cs', sourceWithoutSprites(5000));
  yield await activation(workbench, 'Activated by a source file', true);
  const shown =
    (await workbench.notifications()).length +
    (await workbench.page.locator('iframe.webview, .statusbar-item[id^="sidecade"]').count());
  yield noneOf('Messages, pages and status items on activation', shown);

  const [spent, bare] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    spent.push(await timeEdits(workbench, 'sidecade.sidecade', 'Ledger.cs'));
    await workbench.command('bare.readEdits', true);
    // Sidecade leaves plain text alone.
    bare.push(await timeEdits(workbench, 'sidecade-tests.bare', 'Ledger.txt'));
    await workbench.command('bare.readEdits', false);
  }
  const counts = await workbench.inHost((): Counts => globalThis.codeProbe.counts);
  yield noneOf('No sprites: workers and codecs loaded', counts.codecs);
  yield noneOf('No sprites: searches, folders listed, files read, watchers', counts.searches);
  const measure = 'No sprites: time added to an edit of 5,000 lines';
  yield ratioOf(measure, median(spent), median(bare), EDIT_LIMIT);
}

async function timeEdits(workbench: Workbench, extension: string, file: string): Promise<number> {
  await workbench.inHost(
    async ({ window, Uri }, path) => {
      await window.showTextDocument(Uri.file(path), { preview: false });
    },
    join(workbench.folder, file),
  );
  await sleep(BETWEEN_EDITS);
  const edits = { extension, edits: EDITS_PER_ROUND, pause: BETWEEN_EDITS };
  return (await workbench.inHost(profileEdits, edits)) / EDITS_PER_ROUND;
}
