import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import type { Page } from 'playwright-core';
import { PNG } from 'pngjs';

const SHORTEST_FRAME = 60;
const UNCHANGED = 255;

/** Films the page while `act` runs, and gives a looping GIF in real time. */
export async function film(page: Page, act: () => Promise<void>): Promise<Uint8Array> {
  const session = await page.context().newCDPSession(page);
  const shots: { png: string; time: number }[] = [];
  session.on('Page.screencastFrame', ({ data, metadata, sessionId }) => {
    const time = metadata.timestamp * 1000;
    // A burst keeps only its last shot, which may be the one that then stays.
    if (shots.length > 0 && time - shots.at(-1).time < SHORTEST_FRAME) shots.at(-1).png = data;
    else shots.push({ png: data, time });
    session.send('Page.screencastFrameAck', { sessionId }).catch(() => 'The film is over.');
  });
  await session.send('Page.startScreencast', { format: 'png' });
  await act();
  await session.detach();

  const decode = (shot: { png: string }) => PNG.sync.read(Buffer.from(shot.png, 'base64'));
  const samples = shots.filter((_, at) => at % 12 === 0 || at === shots.length - 1);
  const palette = quantize(
    new Uint8Array(Buffer.concat(samples.map((shot) => decode(shot).data))),
    UNCHANGED,
  );
  const gif = GIFEncoder();
  let before: Uint8Array | undefined;
  shots.forEach((shot, at) => {
    const { data, width, height } = decode(shot);
    const indexes: Uint8Array = applyPalette(new Uint8Array(data), palette);
    const changes = indexes.map((index, pixel) => (index === before?.[pixel] ? UNCHANGED : index));
    gif.writeFrame(changes, width, height, {
      palette: at === 0 ? [...palette, ...Array(256 - palette.length).fill([0, 0, 0])] : undefined,
      delay: (shots[at + 1]?.time ?? shot.time + 1800) - shot.time,
      transparent: at > 0,
      transparentIndex: UNCHANGED,
      dispose: 1,
    });
    before = indexes;
  });
  gif.finish();
  return gif.bytes();
}
