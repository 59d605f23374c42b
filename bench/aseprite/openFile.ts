// Opens one file as the worker does, or only inflates its cels, and prints what that costs.
import { readFileSync } from 'node:fs';
import { inflateSync } from 'node:zlib';
import { unzlibSync } from 'fflate';
import type { Jobs, Services } from '../../src/host/sheet/loading/jobs';
import { doJob } from '../../src/host/sheet/loading/worker/doJob';
import { readSprite } from '../../src/sheet/sources/aseprite/readSprite';
import type { StoredImage } from '../../src/sheet/sources/aseprite/Sprite';

export interface Measured {
  milliseconds: number;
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
function inflateCels(images: StoredImage[]) {
  for (const { data, width, height } of images) {
    unzlibSync(data, { out: new Uint8Array(4 * width * height) });
  }
}

async function main() {
  const task = process.argv[3];
  const cels =
    task === 'open' ? [] : readSprite(file).frames.flatMap(({ cels }) => [...cels.values()]);
  const images = cels.map(({ image }) => image);
  const [before, start] = [process.memoryUsage.rss(), performance.now()];
  if (task === 'open') await open();
  else if (task === 'inflate') inflateCels(images);
  else for (const { data } of images) inflateSync(data);
  const milliseconds = performance.now() - start;
  const megabytes = (1024 * process.resourceUsage().maxRSS - before) / 2 ** 20;
  console.log(JSON.stringify({ milliseconds, megabytes } satisfies Measured));
}

void main();
