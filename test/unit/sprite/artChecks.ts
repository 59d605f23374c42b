import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { moved, paint } from '../../../scripts/art/drawing';
import { framesOfPose } from '../../../scripts/art/sheet';

const read = (name) => PNG.sync.read(readFileSync(join(__dirname, '../../../media', name)));

export function cutFrom(name, { x, y, width, height }) {
  const piece = new PNG({ width, height });
  PNG.bitblt(read(name), piece, x, y, width, height, 0, 0);
  return piece.data;
}

export function assertDrawn(name, drawn, size) {
  const { width, height, data } = read(name);
  assert.deepEqual({ width, height }, size);
  assert.ok(data.equals(Buffer.from(drawn.data)), 'Run `npm run art`.');
}

export function assertPosesInFrames(name, sheet, poses) {
  for (const animation of sheet.animations) {
    const frames = framesOfPose(sheet, animation);
    assert.equal(frames.length, poses[animation.name].length, animation.name);
    frames.forEach((frame, index) => {
      // Painting throws if a pixel falls outside the frame.
      const pose = moved(frame.origin.x, frame.origin.y, poses[animation.name][index]);
      const alone = Buffer.from(paint(pose, frame).data);
      assert.ok(cutFrom(name, frame).equals(alone), `${animation.name} ${index}`);
    });
  }
}
