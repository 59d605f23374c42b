import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { closeAll, discardAll, run, settle } from './commanding';
import { pngOfBoxes } from './drawnPng';
import { atlasOf, BOXES, fileNamed, folder, GREEN, readText, write } from './sheetFiles';
import { eventually } from './support';

const sheet = (verb: string, name: string, fields = {}) =>
  run(`sheet.${verb}`, { path: fileNamed(name).path, ...fields });
const boxesOf = ({ frames }) => frames.map(({ x, y, width, height }) => ({ x, y, width, height }));

/** Two rows of three figures in cells of 40 by 35, each with a detached part. */
const FIGURES = [0, 1, 2, 3, 4, 5].flatMap((at) => {
  const [x, y] = [40 * (at % 3), 35 * Math.floor(at / 3)];
  return [
    { x: x + 10, y: y + 8 - (at % 3), width: 14, height: 22 + (at % 3) },
    { x: x + 27, y: y + 10 + at, width: 3, height: 3 },
  ];
});
const tightCutOf = ({ cuts }) =>
  cuts.findIndex(({ frames }) => frames.every(({ height }) => height <= 24));

let pictures = 0;

/** Each differs a little, as a lost image's corrections go to any image with its pixels. */
async function image(name: string, boxes = FIGURES) {
  await write(name, await pngOfBoxes(boxes, GREEN + (++pictures << 16)));
  return run('sheet.read', fileNamed(name));
}

describe("a sheet's cuts", () => {
  before(async () => {
    await vscode.workspace.fs.createDirectory(folder);
    await run('sprite.showStill');
    await closeAll();
  });

  afterEach(async () => {
    await run('sprite.closeSheet');
    await discardAll();
  });

  it('are each taken as one undo step, and keep their order', async () => {
    const start = await image('cuts.png');
    assert.ok(start.cuts.length >= 2 && start.cuts.length <= 4);
    assert.deepEqual(boxesOf(start), start.cuts[0].frames);
    await run('sprite.openSheet', { path: fileNamed('cuts.png').path });
    for (let index = 1; index < start.cuts.length; index++) {
      const taken = await sheet('useCut', 'cuts.png', { index });
      assert.deepEqual(
        [boxesOf(taken), taken.cuts, taken.unsaved, taken.flags],
        [start.cuts[index].frames, start.cuts, true, []],
      );
      assert.deepEqual((await run('getState')).sprite.frames, taken.frames);
      assert.deepEqual(await sheet('useCut', 'cuts.png', { index }), taken);
      assert.deepEqual(await sheet('undo', 'cuts.png'), start);
    }
    await sheet('useCut', 'cuts.png', { index: 1 });
    assert.deepEqual(await sheet('useCut', 'cuts.png', { index: 0 }), start);
  });

  it('leave a named animation as it is, and the first gives all back', async () => {
    await image('tour.png');
    const walk = { name: 'walk', frames: [2, 1, 1, 4], durations: [50, 250, 70, 100] };
    await sheet('defineAnimation', 'tour.png', walk);
    const start = await sheet('save', 'tour.png');
    const stepsOf = ({ frames, animations }) => {
      const named = animations.find(({ name }) => name === 'walk');
      return [named.frames.map((at) => frames[at]), named.durations];
    };
    for (let index = 1; index < start.cuts.length; index++) {
      assert.deepEqual(stepsOf(await sheet('useCut', 'tour.png', { index })), stepsOf(start));
    }
    assert.deepEqual(await sheet('useCut', 'tour.png', { index: 0 }), start);
    for (let press = 0; press < 4; press++) {
      const cut = await sheet('cutRegion', 'tour.png', { x: 0, y: 0, width: 120, height: 70 });
      assert.deepEqual(stepsOf(cut), stepsOf(start));
    }
  });

  it('are of the sheet that plays when no path is given @web', async () => {
    const { cuts } = await image('playing.png');
    await run('sprite.openSheet', fileNamed('playing.png'));
    assert.deepEqual(boxesOf(await run('sheet.useCut', { index: 1 })), cuts[1].frames);
    const whole = { x: 0, y: 0, width: 120, height: 70 };
    const rows = await run('sheet.cutRegion', { ...whole, cell: { width: 120, height: 35 } });
    assert.deepEqual(
      boxesOf(rows),
      [0, 35].map((y) => ({ ...whole, y, height: 35 })),
    );
  });

  it('are saved as rectangles, which a copy reads and a new export keeps to', async () => {
    const index = tightCutOf(await image('kept.png'));
    assert.ok(index > 0, 'The tight boxes should be offered after the grid.');
    await sheet('useCut', 'kept.png', { index });
    await sheet('defineAnimation', 'kept.png', { name: 'walk', frames: [2, 1] });
    const saved = await sheet('save', 'kept.png');
    const text = await readText('kept.png.sidecade');
    assert.deepEqual(
      JSON.parse(text).cut.frames.map(([x]) => x),
      saved.frames.map(({ x }) => x),
    );
    await write('copy of kept.png.sidecade', text);
    await vscode.workspace.fs.copy(fileNamed('kept.png'), fileNamed('copy of kept.png'));
    assert.deepEqual(await sheet('read', 'copy of kept.png'), saved);

    const anew = await image(
      'kept.png',
      FIGURES.map((box) => ({ ...box, y: box.y + 2 })),
    );
    assert.deepEqual(
      boxesOf(anew),
      boxesOf(saved).map((box) => ({ ...box, y: box.y + 2 })),
    );
    assert.deepEqual([anew.flags, anew.unsaved], [[], false]);
  });

  it('outlast an erasure, and give way to a grid or to Detect Frames', async () => {
    const start = await image('regrid.png');
    const index = tightCutOf(start);
    const taken = await sheet('useCut', 'regrid.png', { index });
    const erased = await sheet('eraseBackground', 'regrid.png', { x: 28, y: 11 });
    assert.deepEqual(erased.frames, taken.frames);
    const gridded = await sheet('setGrid', 'regrid.png', { width: 120, height: 35 });
    assert.deepEqual([gridded.frames.length, gridded.cuts], [2, start.cuts]);
    assert.deepEqual((await sheet('useCut', 'regrid.png', { index })).frames, taken.frames);
    assert.deepEqual((await sheet('detectFrames', 'regrid.png')).frames, start.frames);
  });

  it('refuse a bad index or region with the cause, and change nothing', async () => {
    const start = await image('refused.png');
    const region = { x: 0, y: 0, width: 80, height: 35 };
    for (const [verb, fields, cause] of [
      ['useCut', { index: start.cuts.length }, /There is no cut \d: they run from 0 to/],
      ['useCut', { index: -1 }, /"index" must be a whole number/],
      ['useCut', { index: '1' }, /"index" must be a whole number/],
      ['cutRegion', { x: 0, y: 0 }, /needs all of x, y, width and height/],
      ['cutRegion', { ...region, x: 100 }, /leaves the image/],
      ['cutRegion', { ...region, page: 1 }, /no page 1/],
      ['cutRegion', { ...region, height: 3 }, /nothing to cut/],
      ['cutRegion', { ...region, index: 9 }, /There is no cut 9/],
      ['cutRegion', { ...region, cell: { width: 500, height: 5 } }, /No cell/],
      ['cutRegion', { cell: { width: 8, height: 8 } }, /Select frames/],
    ] as const) {
      await assert.rejects(sheet(verb, 'refused.png', fields), cause);
    }
    assert.deepEqual(await sheet('read', 'refused.png'), start);

    await write('packed cuts.json', atlasOf('packed cuts.png'));
    await image('packed cuts.png', BOXES);
    await assert.rejects(sheet('useCut', 'packed cuts.png', { index: 0 }), /has no cuts/);
  });

  it('are asked for when no index is given @oldest', async () => {
    const start = await image('asked.png');
    let result: { frames: unknown[] } | undefined;
    void sheet('useCut', 'asked.png').then((answer) => (result = answer));
    await settle();
    assert.equal(result, undefined);
    await eventually(async () => {
      await vscode.commands.executeCommand('workbench.action.closeQuickOpen');
      return result !== undefined;
    });
    assert.deepEqual(result, start);
  });

  it('of a region replace its frames in one step, and come round in turn', async () => {
    const start = await image('region.png', BOXES);
    const region = { x: 0, y: 0, width: 100, height: 30 };
    const merged = await sheet('mergeFrames', 'region.png', { frames: [0, 1, 2] });
    const apart = await sheet('cutRegion', 'region.png', { ...region, index: 0 });
    assert.deepEqual([apart.frames.length, apart.frames.slice(3)], [5, BOXES.slice(3)]);
    const seen = [apart.frames];
    do seen.push((await sheet('cutRegion', 'region.png', region)).frames);
    while (JSON.stringify(seen.at(-1)) !== JSON.stringify(seen[0]) && seen.length < 8);
    assert.deepEqual(seen.at(-1), seen[0]);
    assert.ok(seen.some((frames) => JSON.stringify(frames) === JSON.stringify(merged.frames)));
    assert.deepEqual((await sheet('undo', 'region.png')).frames, seen.at(-2));

    assert.deepEqual((await sheet('reset', 'region.png')).frames, start.frames);
    await sheet('clearPicks', 'region.png');
    for (const frame of [3, 4]) await sheet('pickFrame', 'region.png', { frame });
    const cells = await sheet('cutRegion', 'region.png', { cell: { width: 30, height: 24 } });
    assert.deepEqual(cells.frames, [
      ...BOXES.slice(0, 3),
      { x: 12, y: 39, width: 30, height: 24, page: 0 },
      { x: 42, y: 39, width: 30, height: 24, page: 0 },
    ]);
  });
});
