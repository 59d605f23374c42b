import assert from 'node:assert/strict';
import fc from 'fast-check';
import { findSheetFiles } from '../../../../src/host/sheet/loading/findSheetFiles';
import { decodeStill } from '../../../../src/host/sheet/loading/worker/decodeStill';
import { crop } from '../../../../src/sheet/pixels';
import { cutPages } from '../../../../src/sheet/slicing/cutPages';
import { encodePng } from '../../../../src/sheet/sources/image/encodePng';
import { gif, png, pngClaiming } from '../image/images';
import { Canvas, MAGENTA, RED } from '../slicing/Canvas';

const FRAME = png(8, 8);

/** The files lie in the folder `hero`. A name alone is a small frame. */
function open(entries: (string | [string, Uint8Array | string])[], name = 'hero') {
  const files = new Map(
    entries
      .map((entry) => (typeof entry === 'string' ? ([entry, FRAME] as const) : entry))
      .map(([path, content]) => [`hero/${path}`, Buffer.from(content)]),
  );
  const root = name.slice(0, name.lastIndexOf('/') + 1);
  const list = async (folder = '') => {
    const inside = [...files.keys(), 'hero/'].filter((path) => path.startsWith(root + folder));
    const names = inside.map((path) => /^[^/]*\/?/.exec(path.slice((root + folder).length))[0]);
    return [...new Set(names)].filter(Boolean);
  };
  const read = async (path: string) => files.get(root + path);
  const folder = { list, read, size: async (path: string) => (await read(path)).length };
  return findSheetFiles(name.slice(root.length), folder, { takesOldSavedAtlas: false });
}

async function animationsOf(...entries: Parameters<typeof open>[0]) {
  const { frames, animations } = (await open(entries)).atlas;
  return Object.fromEntries(
    animations.map(({ name, frames: steps }) => [name, steps.map((at) => frames[at].name).join()]),
  );
}

describe('a folder of frames', () => {
  it('groups by name, in the order of the numbers', async () => {
    assert.deepEqual(
      await animationsOf('run_10.png', 'Idle (2).png', 'run_2.png', 'idle (1).PNG', 'RUN-03.png'),
      { idle: 'idle (1).PNG,Idle (2).png', run: 'run_2.png,RUN-03.png,run_10.png' },
    );
    assert.deepEqual(
      await animationsOf(
        '2_hit.png',
        '10_hit.png',
        'a1_0_8x8.png',
        'a1_1_8x8.png',
        'a2_0.png',
        'a2_1.png',
      ),
      { a1: 'a1_0_8x8.png,a1_1_8x8.png', a2: 'a2_0.png,a2_1.png', hit: '2_hit.png,10_hit.png' },
    );
    assert.deepEqual(await animationsOf('f_10_delay-0.1s.png', 'f_9_delay-0.04s.png'), {
      f: 'f_9_delay-0.04s.png,f_10_delay-0.1s.png',
    });
  });

  it("tells a frame's number from a digit in a name", async () => {
    const namesOf = async (...stems: string[]) =>
      Object.keys(await animationsOf(...stems.map((stem) => `${stem}.png`)));
    const symbols = await namesOf('attack10000', 'attack10001', 'attack20000', 'attack20001');
    assert.deepEqual(symbols, ['attack1', 'attack2']);
    const players = await namesOf('p1_jump', 'p2_jump', 'p1_walk1', 'p1_walk2');
    assert.deepEqual(players, ['p1_jump', 'p1_walk', 'p2_jump']);
    assert.deepEqual(await namesOf('t_0x0', 't_0x1', 't_1x0', 't_1x1'), ['t_0x', 't_1x']);
  });

  it('removes the background that most frames have, and no frame of one colour', async () => {
    const backgroundOf = async (...canvases: Canvas[]) => {
      const { images, atlas } = await open(
        canvases.map((each, at) => [`${at}.png`, encodePng(each)]),
      );
      const page = { name: 'hero', pixels: await decodeStill(images[0], undefined) };
      const parts = images[0].parts.map(({ box }) => box);
      return cutPages([{ ...page, parts }], {}, atlas.frames).background;
    };
    const pose = (backdrop?: number) => new Canvas(9, 9, backdrop).fill(2, 2, 5, 5, RED);
    assert.deepEqual(await backgroundOf(pose(), pose(MAGENTA), pose(MAGENTA)), [MAGENTA]);
    assert.deepEqual(await backgroundOf(pose(MAGENTA), pose(), pose()), []);
    assert.deepEqual(await backgroundOf(new Canvas(9, 9, RED), new Canvas(9, 9, MAGENTA)), []);
  });

  it('names an animation for its folder, where that holds no other or the files have no name', async () => {
    const paths = ['0', '1', 'run/f1', 'run/f2', 'up/walk1', 'up/walk2', 'up/hit1', 'up/hit2'];
    const animations = await animationsOf(...paths.map((path) => `${path}.png`));
    assert.deepEqual(Object.keys(animations), ['hero', 'run', 'up/hit', 'up/walk']);
    assert.deepEqual(await animationsOf('b.png', 'a.png'), { hero: 'a.png,b.png' });
  });

  it('keeps single poses, and ignores stray files', async () => {
    const animations = await animationsOf(
      ...[
        'run_1.png',
        'run_2.png',
        'jump.png',
        'run_1 copy.png',
        'preview.png',
        'run_1.png.import',
      ],
      ['run_2.gif', gif(8, 8)],
      ...['run_2 copy.png', 'preview1.png', 'preview2.png', 'run_1@2x.png'],
      ['refs/IMG_1.png', pngClaiming(4032, 3024)],
      ['refs/IMG_2.png', pngClaiming(4032, 3024)],
      ['._run_1.png', 'a fork'],
      ['.git/1.png', 'not ours'],
      ['notes.txt', 'text'],
      ['broken.png', 'text'],
      ['all.png', png(64, 8)],
      ['run.gif', gif(8, 8, [5, 5])],
    );
    assert.deepEqual(animations, { jump: 'jump.png', run: 'run_1.png,run_2.png' });
  });

  it('stands frames of any size on their lower middle, each with its own pixels', async () => {
    const pose = (width: number, height: number) =>
      new Canvas(width, height, MAGENTA).fill(2, 2, width - 4, height - 4, RED);
    const { images, atlas } = await open([
      ['a_1.png', encodePng(pose(10, 12))],
      ['a_2.png', encodePng(pose(15, 9))],
    ]);
    const pixels = await decodeStill(images[0], undefined);
    assert.deepEqual(crop(pixels, atlas.frames[1]).data, pose(15, 9).data);
    const parts = images[0].parts.map(({ box }) => box);
    const { frames, background } = cutPages([{ name: 'hero', pixels, parts }], {}, atlas.frames);
    assert.deepEqual(background, [MAGENTA]);
    assert.deepEqual(
      frames.map(({ origin, ink }) => [origin.x, origin.y, ink.width, ink.height]),
      [
        [5, 12, 6, 8],
        [7.5, 9, 11, 5],
      ],
    );
  });

  it('is refused by name if a frame is damaged, it has none, or it is over a limit', async () => {
    const numbered = (count: number, make: (at: number) => string | [string, Uint8Array]) =>
      Array.from({ length: count }, (_, at) => make(at));
    const cases: [Parameters<typeof open>[0], RegExp][] = [
      [['a1.png', ['a2.png', FRAME.subarray(0, 30)]], /^hero\/a2\.png: The file is cut short/],
      [[['notes.txt', '']], /^hero: The folder has no frames/],
      [[], /^hero: The folder has no frames/],
      [numbered(10001, (at) => `${at}.png`), /^hero: .* more images than the limit of 10000/],
      [numbered(501, (at) => `${at}/1.png`), /^hero: .* more folders than the limit of 500/],
      [numbered(2, (at) => [`${at}.png`, pngClaiming(8000, 8000)]), /^hero: Its frames come to/],
    ];
    for (const [entries, message] of cases) await assert.rejects(open(entries), { message });
  });

  it('counts the siblings of one numbered file', async () => {
    const files = ['run_1.png', 'run_2.png', 'Run_10.png', 'idle_1.png', 'run.png', 'run_3.txt'];
    const siblings = async (name: string) => (await open(files, `hero/${name}`)).siblings;
    assert.deepEqual(
      await Promise.all(['run_2.png', 'idle_1.png', 'run.png'].map(siblings)),
      [2, 0, 0],
    );
  });

  it('puts each frame in one animation and on pixels of its own, whatever the names', () =>
    fc.assert(
      fc.asyncProperty(
        fc.uniqueArray(fc.stringMatching(/^([ab]\/)?[aB_ (-]{0,3}[0-9]{0,2}[)é]?$/), {
          minLength: 1,
        }),
        async (stems) => {
          const { frames, animations } = (
            await open(['z1.png', ...stems.map((stem) => `${stem}.png`)])
          ).atlas;
          assert.deepEqual(
            animations.flatMap((each) => each.frames),
            [...frames.keys()],
          );
          assert.equal(new Set(animations.map(({ name }) => name)).size, animations.length);
          assert.equal(new Set(frames.map(({ x, y }) => `${x},${y}`)).size, frames.length);
          assert.ok(animations.every(({ name }) => name !== ''));
        },
      ),
      { seed: 13, numRuns: 150 },
    ));
});
