import { setTimeout as sleep } from 'node:timers/promises';
import { moodBecomes, seatCompanion, setWindowFocused } from '../../test/workbench/companion';
import { heldByHost, hostWakeUps, installHostProbe } from '../../test/workbench/probes/hostProbe';
import { Workbench } from '../../test/workbench/support/Workbench';
import { measureTyping } from './companion/typing';
import { countErrors } from './errors';
import { noneOf, type Row } from './report';

const SETTLE = 1500;
const WATCH = 3000;
/** VS Code's keep-alives and acknowledgements are a header and no more. */
const HEADER_BYTES = 13;

export async function* measureCompanion(): AsyncGenerator<Row> {
  // A blinking cursor would be painted too, and Enter would accept a suggested word.
  const settings = { 'editor.cursorBlinking': 'solid', 'editor.quickSuggestions': false };
  const workbench = await Workbench.start({ settings });
  try {
    await installHostProbe(workbench);
    await workbench.openFile('notes.txt', 'Work goes on here.\n'.repeat(200));
    await workbench.command('sidecade.getState');
    yield* await measureTyping(workbench);

    await seatCompanion(workbench, 'cursor');
    await workbench.inHost(({ languages, window, Diagnostic, Range }) => {
      const problem = new Diagnostic(new Range(0, 0, 0, 4), 'Wrong');
      languages.createDiagnosticCollection().set(window.activeTextEditor.document.uri, [problem]);
    });
    await moodBecomes(workbench, 'worried');
    const playing = await watch(workbench);
    yield {
      ...noneOf('Timers and messages while it plays', playing.host),
      sidecade: `${playing.host}, in ${playing.paints} paints`,
      met: playing.host === 0 && playing.paints > 0,
    };

    await setWindowFocused(workbench, false);
    await moodBecomes(workbench, 'asleep');
    const asleep = await watch(workbench);
    yield noneOf('Timers, messages and paints, asleep', asleep.host + asleep.paints);
    await workbench.setSettings({ 'sidecade.companion.reactions': false });
    const unfocused = await watch(workbench);
    yield noneOf('The same, unfocused without reactions', unfocused.host + unfocused.paints);
    await setWindowFocused(workbench, true);
    yield await countErrors(workbench);
  } finally {
    await workbench.close();
  }
}

/** Sidecade's timers and all messages from the host, and the window's paints, while nobody does anything. */
async function watch(workbench: Workbench): Promise<{ host: number; paints: number }> {
  const { page } = workbench;
  const browser = page.context().browser();
  await sleep(SETTLE);
  const before = await hostWakeUps(workbench);
  const session = await page.context().newCDPSession(page);
  let messages = 0;
  session.on('Network.webSocketFrameReceived', ({ response }) => {
    if (Buffer.from(response.payloadData, 'base64').length > HEADER_BYTES) messages++;
  });
  await session.send('Network.enable');
  await browser.startTracing(page, {
    categories: ['devtools.timeline'],
  });
  await sleep(WATCH);
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  await session.detach();
  const timers = (await hostWakeUps(workbench)) - before + (await heldByHost(workbench)).timers;
  const paints = traceEvents.filter(({ name }) => name === 'Paint').length;
  return { host: timers + messages, paints };
}
