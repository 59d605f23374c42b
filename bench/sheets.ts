// Times the slicer against Chromium's own decoding of the same sheet. See docs/slicing.md.
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { chromium } from 'playwright-core';
import { findChromium } from '../scripts/lib/chromium.mjs';
import type { measure, Measurement, Picture } from './sheets/page';

declare const bench: { measure: typeof measure };

/** Linear growth, with room for a processor's caches. */
const [TEN_TIMES, MORE_DISCS] = [15, 3.4];

function report(name: string, ratio: number, target?: number) {
  const missed = ratio > target;
  if (missed) process.exitCode = 1;
  const verdict = target ? `at most ${target}${missed ? ', MISSED' : ''}` : 'no target';
  console.log(`${name.padEnd(44)}${ratio.toFixed(2).padStart(6)}  ${verdict}`);
}

async function main() {
  const [script] = buildSync({
    entryPoints: [join(__dirname, 'sheets/page.ts')],
    bundle: true,
    globalName: 'bench',
    write: false,
  }).outputFiles;
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ['--enable-precise-memory-info', '--js-flags=--expose-gc'],
  });

  async function run(name: string, picture: Picture): Promise<Measurement> {
    const page = await browser.newPage();
    await page.addScriptTag({ content: script.text });
    const result = await page.evaluate((each) => bench.measure(each), picture);
    await page.close();
    const { decode, slice, memory, outcome } = result;
    const figures = [decode, slice, memory / 2 ** 20].map((n) => n.toFixed(0).padStart(10));
    console.log(`${name.padEnd(28)}${figures.join('')}  ${outcome}`);
    const across =
      'cell' in picture ? picture.side / picture.cell : 'discs' in picture && picture.discs;
    if (across && outcome !== `${across ** 2} frames`) {
      throw new Error(`${name} was sliced wrongly, so its time means nothing.`);
    }
    return result;
  }

  try {
    console.log(`Chromium ${browser.version()}, median of five\n`);
    console.log(`${''.padEnd(28)} decode ms  slice ms memory MB`);
    const tiled = { side: 4096, cell: 128 };
    const clear = await run('4096², transparent', tiled);
    const keyed = await run('4096², on magenta', { ...tiled, backdrop: '#f0f' });
    const teal = await run('4096², on teal', { ...tiled, backdrop: '#088' });
    const jpeg = await run('4096², on teal, JPEG', {
      ...tiled,
      backdrop: '#088',
      type: 'image/jpeg',
    });
    const noises = [];
    for (const holes of [0, 0.06, 0.5, 0.99]) {
      noises.push(await run(`4096², noise, ${100 * holes}% holes`, { side: 4096, holes }));
    }
    const usual = await run('1920², cells of 64', { side: 1920, cell: 64 });
    const morePixels = await run('6060², cells of 202', { side: 6060, cell: 202 });
    const moreFrames = await run('6080², cells of 64', { side: 6080, cell: 64 });
    const discs = (discs: number, isEven: boolean) =>
      run(`${discs ** 2} ${isEven ? 'even' : 'packed'} discs`, { discs, isEven });
    const [even, moreEven] = [await discs(30, true), await discs(45, true)];
    const [packed, morePacked] = [await discs(30, false), await discs(45, false)];

    console.log();
    report('Transparent: slicing / decoding', clear.slice / clear.decode, 1);
    report('On magenta: slicing / decoding', keyed.slice / keyed.decode, 1);
    report('On teal: slicing / decoding', teal.slice / teal.decode, 1);
    report('JPEG: slicing / decoding', jpeg.slice / jpeg.decode);
    report(
      "Slowest noise / the tiled sheet's decoding",
      Math.max(...noises.map(({ slice }) => slice)) / clear.decode,
      2,
    );
    report('Ten times the pixels: time', morePixels.slice / usual.slice, TEN_TIMES);
    report('Ten times the pixels: memory', morePixels.memory / usual.memory, TEN_TIMES);
    report('Ten times the frames: time', moreFrames.slice / usual.slice, TEN_TIMES);
    report('Ten times the frames: memory', moreFrames.memory / usual.memory, TEN_TIMES);
    report('2025 even discs: slicing / decoding', moreEven.slice / moreEven.decode, 1);
    report('2025 packed discs: slicing / decoding', morePacked.slice / morePacked.decode);
    report('2.25 times the even discs: time', moreEven.slice / even.slice, MORE_DISCS);
    report('2.25 times the packed discs: time', morePacked.slice / packed.slice, MORE_DISCS);
  } finally {
    await browser.close();
  }
}

void main();
