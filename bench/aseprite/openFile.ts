// Does the worker's two jobs on one file, as opening it does, and prints what they cost.
import { readFileSync } from 'node:fs';
import { unzlibSync } from 'fflate';
import type { Jobs, Services } from '../../src/host/sheet/loading/jobs';
import { doJob } from '../../src/host/sheet/loading/worker/doJob';
import { readSprite } from '../../src/sheet/sources/aseprite/readSprite';

export interface Measured {
  /** Milliseconds for the first time, with the code still cold, as a worker has it. */
  opening: number;
  inflating: number;
  megabytes: number;
}

const [fileName, file] = ['drawn.aseprite', readFileSync(process.argv[2])];
const services = {
  list: () => Promise.resolve([fileName]),
  size: () => Promise.resolve(file.length),
  read: () => Promise.resolve(new Uint8Array(file)),
} as unknown as Services;

async function open() {
  const input = { fileName, takesOldSavedAtlas: false };
  const { images, atlas } = (await doJob(
    { name: 'read', input },
    services,
  )) as Jobs['read']['output'];
  await doJob({ name: 'cut', input: { images, cutting: {}, atlasFrames: atlas.frames } }, services);
}

/** With the library that the worker uses, at its fastest: each cel into a buffer of the right size. */
function inflateCels() {
  const cels = readSprite(file).frames.flatMap(({ cels }) => [...cels.values()]);
  const start = performance.now();
  for (const { image } of cels) {
    unzlibSync(image.data, { out: new Uint8Array(4 * image.width * image.height) });
  }
  return performance.now() - start;
}

async function main() {
  const [before, start] = [process.memoryUsage.rss(), performance.now()];
  await open();
  const opening = performance.now() - start;
  const megabytes = (1024 * process.resourceUsage().maxRSS - before) / 2 ** 20;
  console.log(JSON.stringify({ opening, megabytes, inflating: inflateCels() } satisfies Measured));
}

void main();
