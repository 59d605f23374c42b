import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import type { Rectangle } from '../../src/domain/geometry';
import { pngFrom, pngOfBoxes } from './drawnPng';
import { ENCODED_BOXES, TWO_BOXES } from './encodedBoxes';
import { scratchFolder } from './support';

async function read(name: string, bytes: Uint8Array) {
  const uri = vscode.Uri.joinPath(scratchFolder, 'loading', name);
  await vscode.workspace.fs.writeFile(uri, bytes);
  const { frames } = await vscode.commands.executeCommand<{ frames: Rectangle[] }>(
    'sidecade.sheet.read',
    uri,
  );
  return frames.map(({ x, y, width, height }) => ({ x, y, width, height }));
}

describe('loading a sheet with no page', () => {
  it('decodes every format @web @oldest', async () => {
    for (const [name, bytes] of Object.entries(ENCODED_BOXES)) {
      const twoFrames = [0, 29].map((y) => ({ x: 0, y, width: 61, height: 29 }));
      const expected = name.startsWith('animated') ? twoFrames : TWO_BOXES;
      assert.deepEqual(await read(name, bytes), expected, name);
    }
  });

  it('keeps apart many sheets that load at once, and a damaged one among them @web', async () => {
    const sheets = Array.from({ length: 12 }, (_, index) => [
      { x: 3, y: 6, width: 14 + index, height: 20 },
    ]);
    const load = async (boxes: Rectangle[], index: number) =>
      read(`many-${index}.png`, await pngOfBoxes(boxes));
    const [found] = await Promise.all([
      Promise.all(sheets.map(load)),
      assert.rejects(read('garbled.png', pngFrom(8, 8, [1, 2, 3])), /garbled\.png: .*damaged/),
    ]);
    assert.deepEqual(found, sheets);
  });
});
