import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inflateSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { temporaryFolder } from '../../scripts/lib/paths.mjs';
import { encodeAseprite } from '../../test/extension/encodeAseprite';
import { readSprite } from '../../src/sheet/sources/aseprite/readSprite';
import type { Measured } from './openFile';

const [SIDE, LAYERS, FRAMES] = [128, 8, 200];

/** Shaded blobs that drift, trimmed as Aseprite trims cels. One layer multiplies, one is see-through. */
function drawFile(frameCount: number) {
  const cel = (layer: number, frame: number) => {
    const width = 96 - 8 * layer;
    const pixels = new Uint8Array(4 * width * width);
    for (let at = 0; at < width * width; at++) {
      const [x, y] = [(at % width) - width / 2, Math.floor(at / width) - width / 2];
      const edge = (width / 2) * (0.85 + 0.15 * Math.sin(5 * Math.atan2(y, x) + frame / 3 + layer));
      if (Math.hypot(x, y) > edge) continue;
      const shade = Math.floor(2.5 + 2.4 * Math.sin(x / 5 + frame / 7) * Math.cos(y / 4 + layer));
      pixels.set([40 * shade + 10 * layer, 30 * layer, 200 - 35 * shade, 255], 4 * at);
    }
    const room = SIDE - width;
    return { layer, width, pixels, x: (frame + 17 * layer) % room, y: (29 * layer) % room };
  };
  const layers = Array.from({ length: LAYERS }, (_, layer) => ({
    mode: layer === 6 ? 1 : 0,
    opacity: layer === 7 ? 160 : 255,
  }));
  const frames = Array.from({ length: frameCount }, (_, frame) => ({
    cels: layers.map((_, layer) => cel(layer, frame)),
  }));
  return encodeAseprite({ width: SIDE, height: SIDE, layers, frames });
}

function timeNativeInflating(file: Uint8Array) {
  const cels = readSprite(file).frames.flatMap(({ cels }) => [...cels.values()]);
  const start = performance.now();
  for (const { image } of cels) inflateSync(image.data);
  return performance.now() - start;
}

export function measureOpening(): boolean {
  const folder = temporaryFolder();
  const script = join(folder, 'openFile.js');
  const entryPoints = [join(__dirname, 'openFile.ts')];
  buildSync({ entryPoints, outfile: script, bundle: true, platform: 'node', logLevel: 'error' });
  // Each size has a process of its own, so that its peak of memory is its own.
  const measure = (frames: number) => {
    const [path, file] = [join(folder, `${frames}.aseprite`), drawFile(frames)];
    writeFileSync(path, file);
    const measured: Measured = JSON.parse(
      execFileSync(process.execPath, [script, path]).toString(),
    );
    const { opening, inflating, megabytes } = measured;
    const native = Math.min(...[1, 2, 3].map(() => timeNativeInflating(file)));
    console.log(
      `${frames} frames: opens in ${opening.toFixed(0)} ms and ${megabytes.toFixed(0)} MB; ` +
        `its cels inflate in ${inflating.toFixed(0)} ms (${native.toFixed(0)} ms with Node's zlib)`,
    );
    return measured;
  };
  const [small, large] = [measure(FRAMES), measure(10 * FRAMES)];
  const ratios: [string, number, number][] = [
    ['Opening over inflating', small.opening / small.inflating, 3],
    ['Ten times the frames, time', large.opening / small.opening, 10],
    ['Ten times the frames, memory', large.megabytes / small.megabytes, 10],
  ];
  for (const [name, ratio, most] of ratios) {
    console.log(
      `${name}: ${ratio.toFixed(2)}, at most ${most}: ${ratio <= most ? 'met' : 'MISSED'}`,
    );
  }
  return ratios.every(([, ratio, most]) => ratio <= most);
}
