import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { temporaryFolder } from '../../scripts/lib/paths.mjs';
import { encodeAseprite } from '../../test/extension/encodeAseprite';
import type { Measured } from './openFile';

const [SIDE, LAYERS, FRAMES, RUNS] = [128, 8, 200, 5];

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

export function measureOpening(): boolean {
  const folder = temporaryFolder();
  const script = join(folder, 'openFile.js');
  const entryPoints = [join(__dirname, 'openFile.ts')];
  buildSync({ entryPoints, outfile: script, bundle: true, platform: 'node', logLevel: 'error' });
  // Each run has a process of its own, so that its code is cold and its peak of memory is its own.
  const measure = (frames: number) => {
    const path = join(folder, `${frames}.aseprite`);
    writeFileSync(path, drawFile(frames));
    const run = (task: string): Measured =>
      JSON.parse(execFileSync(process.execPath, [script, path, task]).toString());
    const runs = Array.from({ length: RUNS }, () => ['open', 'inflate', 'zlib'].map(run));
    const median = (task: number, what: keyof Measured) =>
      runs.map((each) => each[task][what]).sort((a, b) => a - b)[RUNS >> 1];
    const [opening, inflating, native] = [0, 1, 2].map((task) => median(task, 'milliseconds'));
    const megabytes = median(0, 'megabytes');
    console.log(
      `${frames} frames: opens in ${opening.toFixed(0)} ms and ${megabytes.toFixed(0)} MB; ` +
        `its cels inflate in ${inflating.toFixed(0)} ms (${native.toFixed(0)} ms with Node's zlib)`,
    );
    return { opening, inflating, megabytes };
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
