import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Workbench } from '../../test/workbench/support/Workbench';
import { measureHovers } from './code/hovers';
import { installCodeProbe, profileEdits, type Counts } from './code/probe';
import { sourceWithoutSprites } from './code/sources';
import { ms, noneOf, type Row } from './report';

const EDITS = 20;
/** Longer than Sidecade's pause, so that it looks at the file after every edit. */
const BETWEEN_EDITS = 500;

/** What the features of source code cost, from start-up to a hover. */
export async function* measureCode(): AsyncGenerator<Row> {
  const workbench = await Workbench.start({ extensions: [join(__dirname, 'bare')] });
  try {
    yield* measureStartUp(workbench);
    yield* measureWithoutSprites(workbench);
    yield* measureHovers(workbench);
    for (const error of workbench.errors) console.error(error);
    yield noneOf('Errors in the host', workbench.errors.length);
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
  const timeEdits = async (extension: string) =>
    (await workbench.inHost(profileEdits, { extension, edits: EDITS, pause: BETWEEN_EDITS })) /
    EDITS;
  await workbench.openFile('Ledger.txt', sourceWithoutSprites(5000));
  await workbench.command('bare.readEdits', true);
  const bare = await timeEdits('sidecade-tests.bare');
  await workbench.command('bare.readEdits', false);
  await workbench.command('workbench.action.revertAndCloseActiveEditor');

  await installCodeProbe(workbench);
  await workbench.openFile('Ledger.cs', sourceWithoutSprites(5000));
  yield await activation(workbench, 'Activated by a source file', true);
  const shown =
    (await workbench.notifications()).length +
    (await workbench.page.locator('iframe.webview, .statusbar-item[id^="sidecade"]').count());
  yield noneOf('Messages, pages and status items on activation', shown);

  const spent = await timeEdits('sidecade.sidecade');
  const counts = await workbench.inHost((): Counts => globalThis.codeProbe.counts);
  yield noneOf('No sprites: workers and codecs loaded', counts.codecs);
  yield noneOf('No sprites: searches, folders listed, files read, watchers', counts.searches);
  yield {
    measure: 'No sprites: time added to an edit of 5,000 lines',
    sidecade: `${spent.toFixed(2)} ms`,
    bare: `${bare.toFixed(2)} ms`,
    target: `under ${ms(2)}`,
    met: spent < 2,
  };
}
