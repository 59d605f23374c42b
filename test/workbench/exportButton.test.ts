import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { figure, figureSheet } from './drawnSheets';
import { inPhaser } from './inPhaser';
import { BLUE, GREEN, Picture, RED, YELLOW } from './Picture';
import { SheetEditor } from './SheetEditor';
import { workbench } from './support';

const RUN = { name: 'run', frames: [2, 0, 1], durations: [50, 120, 200] };
const SHOWN = [YELLOW, RED, BLUE].map(figure);
const read = (name: string) => readFileSync(join(workbench.folder, name));

async function openWithRun(name: string) {
  const editor = await SheetEditor.open(name, figureSheet([[RED, BLUE, YELLOW]], GREEN));
  await editor.run('defineAnimation', RUN);
  return editor;
}

/** Runs in the page: each frame as Chromium's own decoder gives it. */
async function decodeFrames({ bytes, type }) {
  const decoder = new ImageDecoder({ data: Uint8Array.from(bytes), type });
  await decoder.tracks.ready;
  const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
  const frames = [];
  for (let frameIndex = 0; frameIndex < frameCount; frameIndex++) {
    const { image } = await decoder.decode({ frameIndex });
    const canvas = document.createElement('canvas');
    [canvas.width, canvas.height] = [image.displayWidth, image.displayHeight];
    canvas.getContext('2d').drawImage(image, 0, 0);
    frames.push({ png: canvas.toDataURL().split(',')[1], duration: image.duration / 1000 });
  }
  return { frames, loops: repetitionCount === Infinity };
}

describe('the Export button', () => {
  it('makes a GIF that Chromium plays as it does the animated PNG, and asks to replace it', async () => {
    const editor = await openWithRun('shown.png');
    await editor.button('Export…').click();
    for (const [label, next] of [
      ['GIF', 'Export which animation?'],
      ['run', 'Export at which scale?'],
      ['2×', 'Export to where?'],
    ]) {
      await workbench.pick(label);
      // One prompt stays until the next replaces it, and would take what is typed for that.
      await workbench.page.locator('.quick-input-widget').getByText(next).waitFor();
    }
    await workbench.answer('gifs/run.gif');
    await editor.notice.getByText('Exported run.gif. Its Markdown link').waitFor();
    assert.equal(await workbench.clipboard(), '![run](gifs/run.gif)');
    await editor.run('export', { format: 'apng', animation: 'run', scale: 2, to: 'gifs/run.png' });

    const again = editor.run('export', { format: 'gif', animation: 'row 1', to: 'gifs/run.gif' });
    const dialog = workbench.page.locator('.monaco-dialog-box', { hasText: 'run.gif exists' });
    await dialog.getByRole('button', { name: 'Cancel' }).click();
    await again;
    for (const ending of ['gif', 'png']) {
      const file = { bytes: [...read(`gifs/run.${ending}`)], type: `image/${ending}` };
      const { frames, loops } = await editor.page.evaluate(decodeFrames, file);
      assert.deepEqual([frames.map(({ duration }) => duration), loops], [RUN.durations, true]);
      frames.forEach(({ png }, step) => {
        const picture = Picture.fromPng(Buffer.from(png, 'base64'));
        assert.ok(picture.width === 32 && picture.isEnlarged(SHOWN[step]), `${ending} ${step}`);
      });
    }
  });

  it('packs an atlas from which Phaser draws the same pixels on the same origin', async () => {
    const editor = await openWithRun('tight.png');
    await editor.run('adjustFrame', { frame: 0, x: 1, y: 2, width: 24, height: 30 });
    await editor.run('adjustFrame', { frame: 0, origin: { x: 4, y: 4 } });
    await editor.run('adjustFrame', { frame: 2, origin: { x: 3, y: 30 } });
    await editor.run('export', { format: 'packed' });
    const files = { png: read('tight-packed.png'), atlas: String(read('tight-packed.json')) };
    const shots = await inPhaser(files, 'run', { x: 100, y: 100 }, 2);
    assert.deepEqual(
      shots.map(({ picture }, step) => picture.isEnlarged(SHOWN[step])),
      [true, true, true],
    );
    assert.deepEqual([shots[0].x, shots[0].y, shots[1].x, shots[1].y], [94, 40, 100, 100]);
  });
});
