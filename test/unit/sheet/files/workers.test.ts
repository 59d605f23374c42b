import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { PNG } from 'pngjs';
import {
  cutSheet,
  cutWithSavedSettings,
  isSameCutting,
  transparentPngs,
} from '../../../../src/host/sheet/loading/cutSheet';
import { WeightedQueue } from '../../../../src/host/sheet/loading/WeightedQueue';
import { readFromFolder } from '../../../../src/host/sheet/loading/readFromFolder';
import { setUpWorkers, workers } from '../../../../src/host/sheet/loading/workers';
import { encodePng } from '../../../../src/sheet/sources/image/encodePng';
import { block, encodeAseprite } from '../../../extension/encodeAseprite';
import { ENCODED_BOXES, TWO_BOXES } from '../../../extension/encodedBoxes';
import { eventually } from '../../../workbench/support/eventually';
import { encodeGif } from '../image/encodeGif';
import { boxes, Canvas, MAGENTA, RED, times } from '../slicing/Canvas';

const ROOT = join(__dirname, '../../../..');
const OPTIONS = { takesOldSavedAtlas: false };

function read(name: string, files: Record<string, Uint8Array | string>) {
  const content = async (file: string) =>
    Buffer.from(files[file] ?? (await Promise.reject({ code: 'ENOENT' })));
  const size = async (file: string) => (await content(file)).length;
  return readFromFolder(
    name,
    { list: async () => Object.keys(files), size, read: content },
    OPTIONS,
  );
}
const readImage = (bytes: Uint8Array, name = 'a.png') => read(name, { [name]: bytes });

function drawn(backdrop?: number) {
  const canvas = new Canvas(64, 32, backdrop);
  for (const { x, y, width, height } of TWO_BOXES) canvas.fill(x, y, width, height, RED);
  return canvas;
}
const pixelsOf = (png: Uint8Array) => [...PNG.sync.read(Buffer.from(png)).data];

describe('loading a sheet in workers', () => {
  const built = new Map<string, Uint8Array>();
  const threads = new Set<unknown>();
  let [asked, mostThreads] = [[] as string[], 0];
  let pool: { dispose(): void };

  function count(thread: NodeJS.EventEmitter) {
    mostThreads = Math.max(mostThreads, threads.add(thread).size);
    thread.on('exit', () => threads.delete(thread));
  }

  before(async () => {
    const [script] = buildSync({
      entryPoints: [join(ROOT, 'src/host/sheet/loading/worker/main.ts')],
      bundle: true,
      external: ['worker_threads'],
      logLevel: 'error',
      write: false,
    }).outputFiles;
    built.set('sheetWorker.js', script.contents);
    const codec = join(ROOT, 'node_modules/@jsquash/webp/codec/dec/webp_dec.wasm');
    built.set('webp_dec.wasm', readFileSync(codec));
    // esbuild may have started a thread of its own, which is announced a moment later.
    await new Promise(setImmediate);
    process.on('worker', count);
    pool = setUpWorkers(async (name) => (asked.push(name), new Uint8Array(built.get(name))));
  });

  beforeEach(() => void (asked = []));

  after(() => {
    pool.dispose();
    process.off('worker', count);
  });

  for (const [name, bytes] of Object.entries(ENCODED_BOXES)) {
    if (name.startsWith('animated')) continue;
    it(`finds the frames of ${name}, with only the codec that it needs`, async () => {
      const { found } = await cutSheet(await readImage(bytes, name), {});
      assert.deepEqual(boxes(found.frames), TWO_BOXES);
      assert.deepEqual(found.images, [{ width: 61, height: 29, name }]);
      assert.equal(asked.includes('webp_dec.wasm'), name.endsWith('.webp'));
    });
  }

  it('refuses a damaged JPEG or WebP by name, and then reads a good one', async () => {
    const jpeg = Buffer.from(ENCODED_BOXES['baseline.jpg']);
    jpeg[jpeg.indexOf(Buffer.from([0xff, 0xda])) + 4] = 9;
    const webp = ENCODED_BOXES['lossless.webp'].slice().fill(255, 25);
    for (const [name, bytes] of Object.entries({ 'baseline.jpg': jpeg, 'lossless.webp': webp })) {
      await assert.rejects(cutSheet(await readImage(bytes, name), {}), {
        message: `${name}: The image is damaged and cannot be decoded.`,
      });
      const { found } = await cutSheet(await readImage(ENCODED_BOXES[name], name), {});
      assert.equal(found.frames.length, 2);
    }
  });

  it('passes on why a file cannot be read or cut', async () => {
    await assert.rejects(read('a.png', {}), /^Error: a\.png: .*\(it does not exist\)/);
    const blank = await readImage(encodePng(new Canvas(9, 9)));
    await assert.rejects(cutSheet(blank, {}), /^Error: a\.png: The image is blank/);
  });

  it("gives the file's own bytes as the picture unless something was removed", async () => {
    const clear = await cutSheet(await readImage(encodeGif([drawn()]), 'a.gif'), {});
    assert.equal(clear.pictures[0], clear.files.images[0].bytes);
    const keyed = await cutSheet(await readImage(encodePng(drawn(MAGENTA))), {});
    assert.deepEqual(pixelsOf(keyed.pictures[0]), [...drawn().data]);
    for (const cut of [clear, keyed]) {
      assert.equal(cut.pictures[0].constructor, Uint8Array);
      assert.deepEqual(await transparentPngs(cut), [encodePng(drawn())]);
    }
  });

  it('lays out an animated GIF with its timing', async () => {
    const gif = encodeGif([drawn(MAGENTA), drawn(MAGENTA)], 2, 70);
    const { found, pictures } = await cutSheet(await readImage(gif, 'a.gif'), {});
    assert.deepEqual([found.source, found.background], ['film', [MAGENTA]]);
    assert.deepEqual(
      found.frames.map(({ y, duration }) => [y, duration]),
      [
        [0, 70],
        [32, 70],
      ],
    );
    assert.deepEqual(pixelsOf(pictures[0]), [...drawn().data, ...drawn().data]);
  });

  it('lays out every frame of an animated PNG or WebP', async () => {
    for (const name of ['animated.png', 'animated.webp']) {
      const { found } = await cutSheet(await readImage(ENCODED_BOXES[name], name), {});
      assert.deepEqual([found.source, found.animations[0].frames], ['film', [0, 1]]);
      assert.deepEqual(found.frames[0].ink, { x: 8, y: 8, width: 32, height: 16 });
      assert.notEqual(found.frames[1].pixels, found.frames[0].pixels);
    }
  });

  it('hides a layer of an Aseprite file, and still knows each frame by its art', async () => {
    const cels = [block(0, [9, 9, 9, 255]), block(1, [200, 0, 0, 255], 1)];
    const layers = [{ name: 'Body' }, { name: 'Hat' }];
    const file = encodeAseprite({ width: 2, height: 1, layers, frames: [{ cels }] });
    const files = await readImage(file, 'a.aseprite');
    const whole = await cutSheet(files, {});
    const bare = await cutSheet(files, { layers: [{ path: 'Hat', shown: false }] });
    assert.deepEqual(pixelsOf(whole.pictures[0]), [9, 9, 9, 255, 200, 0, 0, 255]);
    assert.deepEqual(pixelsOf((await transparentPngs(bare))[0]), [9, 9, 9, 255, 0, 0, 0, 0]);
    assert.equal(bare.found.frames[0].ink.width, 1);
    assert.equal(bare.found.frames[0].pixels, whole.found.frames[0].pixels);
    assert.equal(bare.found.fingerprint, whole.found.fingerprint);
  });

  it('opens one plain colour as one frame', async () => {
    const { found } = await cutSheet(await readImage(encodePng(new Canvas(9, 7, RED))), {});
    assert.deepEqual(boxes(found.frames), [{ x: 0, y: 0, width: 9, height: 7 }]);
  });

  it('brings back all 10,000 frames of an atlas, in order', async () => {
    const frames = times(10_000, (i) => ({
      filename: `a_${i}`,
      frame: { x: i % 50, y: 0, w: 9, h: 32 },
    }));
    const files = { 'a.json': JSON.stringify({ frames }), 'a.png': encodePng(drawn(MAGENTA)) };
    const { found } = await cutSheet(await read('a.json', files), {});
    assert.deepEqual([found.source, found.background], ['atlas', []]);
    assert.deepEqual(
      found.frames.map(({ name, ink }) => [name, ink.x]),
      frames.map(({ filename, frame }) => [filename, frame.x]),
    );
    assert.equal(found.animations[0].frames.length, 10_000);
  });

  it('sets aside a saved grid that no longer fits, and keeps the erasures', async () => {
    const files = await readImage(encodePng(drawn()));
    const grid = { width: 99, height: 99, left: 0, top: 0, gapX: 0, gapY: 0 };
    const cutting = { grid, erased: [{ x: 9, y: 9, page: 0 }] };
    await assert.rejects(cutSheet(files, cutting), /No cell/);
    const { found } = await cutWithSavedSettings(files, cutting);
    assert.match(found.cuttingProblem, /^a\.png: No cell/);
    assert.deepEqual([found.frames.length, found.erasedColours], [2, [RED]]);
  });

  it('loads many sheets at once in a few threads, and leaves none', async () => {
    await eventually(() => threads.size === 0);
    mostThreads = 0;
    const widths = times(30, (index) => 5 + index);
    const load = async (width: number) =>
      cutSheet(await readImage(encodePng(new Canvas(width, 9, RED))), {});
    const cuts = await Promise.all(widths.map(load));
    assert.deepEqual(
      cuts.map(({ found }) => found.frames[0].width),
      widths,
    );
    assert.ok(mostThreads >= 2 && mostThreads <= 4, `${mostThreads} threads`);
    await eventually(() => threads.size === 0);
  });

  it('keeps one thread while work is expected, and then ends it', async function () {
    this.timeout(30_000);
    const expecting = workers().expectWork();
    const load = async () => cutSheet(await readImage(encodePng(drawn())), {});
    await Promise.all(times(4, load));
    await eventually(() => threads.size === 1);
    const [kept] = threads;
    await new Promise((resume) => setTimeout(resume, 1500));
    await load();
    assert.deepEqual([...threads], [kept]);
    expecting.dispose();
    await eventually(() => threads.size === 0);
  });

  it('aborts work that runs or waits, and goes on with the rest', async () => {
    const [control, files] = [new AbortController(), await readImage(encodePng(drawn()))];
    const never = () => new Promise<never>(() => setImmediate(() => control.abort()));
    const stuck = { list: never, size: never, read: never };
    const reads = times(4, () => readFromFolder('a.png', stuck, OPTIONS, control.signal));
    const other = readImage(encodePng(drawn()));
    await Promise.all(reads.map((each) => assert.rejects(each, { name: 'AbortError' })));
    await assert.rejects(cutWithSavedSettings(files, { background: [] }, control.signal), {
      name: 'AbortError',
    });
    assert.equal((await other).digest, files.digest);
    await eventually(() => threads.size === 0);
  });
});

describe('WeightedQueue', () => {
  it('runs a heavy task alone, and lets no later one overtake it', async () => {
    const [queue, { signal }] = [new WeightedQueue(), new AbortController()];
    const log: string[] = [];
    const run = ([name, weight]: [string, number]) =>
      queue.run(weight, signal, async () => {
        log.push(name);
        await new Promise(setImmediate);
        log.push(name.toUpperCase());
      });
    await Promise.all(Object.entries({ a: 0.5, b: 0.5, c: 0.5, d: 3, e: 0.5 }).map(run));
    assert.equal(log.join(''), 'abAcBCdDeE');
  });
});

describe('isSameCutting', () => {
  it('compares erasures by what they do, and tells no colours from undecided ones', () => {
    const click = { x: 1, y: 2, page: 0 };
    const isSame = (change: object) =>
      isSameCutting({ erased: [click] }, { erased: [{ ...click, ...change }] });
    assert.ok(isSameCutting({}, { erased: [] }) && isSame({ everywhere: false }));
    for (const change of [{ x: 0 }, { y: 0 }, { page: 1 }, { colour: 0 }, { everywhere: true }]) {
      assert.ok(!isSame(change));
    }
    assert.ok(!isSameCutting({}, { background: [] }));
  });
});
