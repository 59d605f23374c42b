import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { decodeFrames } from '../../../../src/host/sheet/loading/worker/decodeStill';
import { probeImage } from '../../../../src/sheet/sources/image/probeImage';
import { ENCODED_BOXES } from '../../../extension/encodedBoxes';
import { assertCopesWithDamage } from '../mutations';
import { big, bytes, little } from './images';

const codec = readFileSync(require.resolve('@jsquash/webp/codec/dec/webp_dec.wasm'));

/** `look` is given each frame's pixels. */
async function framesOf(file: Uint8Array, look = (data): unknown => [...data]) {
  const image = { name: 'a', bytes: file, info: probeImage(file) };
  const frames = [];
  for await (const { data } of decodeFrames(image, { readBuiltFile: async () => codec })) {
    frames.push(look(data));
  }
  return frames;
}

const [RED, GLASS, CLEAR] = [
  [255, 0, 0, 255],
  [0, 0, 255, 51],
  [0, 0, 0, 0],
];

/** Two pixels wide. The still image is red, and the first frame only if `startsStill`. */
function apng(patches, { startsStill = true, width = 2, height = 1 } = {}) {
  const chunk = (type: string, ...parts) => {
    const content = bytes(...parts);
    return bytes(big(content.length, 4), type, content, big(0, 4));
  };
  const words = (...values: number[]) => values.map((value) => big(value, 4));
  const rows = (...pixels: number[][]) => deflateSync(Uint8Array.from([0, ...pixels.flat()]));
  const control = ({ x = 0, delay = [1, 10], dispose = 0, blend = 0 }, wide = 1) =>
    chunk('fcTL', ...words(0, wide, 1, x, 0), ...delay.map((n) => big(n, 2)), [dispose, blend]);
  return bytes(
    '\x89PNG\r\n\x1a\n',
    chunk('IHDR', ...words(width, height), [8, 6, 0, 0, 0]),
    chunk('acTL', ...words(patches.length, 0)),
    startsStill ? control({}, 2) : [],
    chunk('IDAT', rows(RED, RED)),
    ...patches.flatMap((patch) => [control(patch), chunk('fdAT', big(0, 4), rows(GLASS))]),
    chunk('IEND'),
  );
}

/** Each patch is the picture of two boxes, on a canvas that is 4 pixels wider. */
function webp(patches: { x: number; flags: number; duration?: number }[]) {
  const chunk = (type: string, ...parts) => {
    const content = bytes(...parts);
    return bytes(type, little(content.length, 4), content);
  };
  const still = ENCODED_BOXES['lossless.webp'].subarray(12);
  const frames = patches.map(({ x, flags, duration = 50 }) =>
    chunk('ANMF', ...[x / 2, 0, 60, 28, duration].map((n) => little(n, 3)), [flags], still),
  );
  const header = chunk('VP8X', little(0x12, 4), little(64, 3), little(28, 3));
  return chunk('RIFF', 'WEBP', header, chunk('ANIM', [0, 0, 0, 0, 0, 0]), ...frames);
}

describe('an animated PNG', () => {
  it('has the timing that browsers give it', () => {
    const delays = [
      [12, 0],
      [1, 30],
      [0, 1],
    ];
    const { frameCount, durations } = probeImage(apng(delays.map((delay) => ({ delay }))));
    assert.deepEqual([frameCount, durations], [4, [100, 120, 33.333, 100]]);
  });

  it('blends, replaces, restores and clears its patches', async () => {
    const file = apng([{ blend: 1, dispose: 2 }, { x: 1, dispose: 1 }, {}]);
    assert.deepEqual(await framesOf(file), [
      [...RED, ...RED],
      [204, 0, 51, 255, ...RED],
      [...RED, ...GLASS],
      [...GLASS, ...CLEAR],
    ]);
  });

  it('leaves out a still image that is not one of its frames', async () => {
    assert.deepEqual(await framesOf(apng([{}, { x: 1 }], { startsStill: false })), [
      [...GLASS, ...CLEAR],
      [...GLASS, ...GLASS],
    ]);
  });

  it('is refused from its headers if it is too large, or a frame leaves it', () => {
    const large = apng([{}, {}], { width: 8000, height: 8000 });
    assert.throws(() => probeImage(large), /2 or more frames of 8000×8000 pixels; the limit/);
    assert.throws(() => probeImage(apng([{ x: 2 }])), /damaged: a frame leaves the picture/);
  });

  it('is read or refused, however it is damaged', () =>
    assertCopesWithDamage(apng([{ blend: 1, dispose: 2 }, { x: 1 }]), (file) =>
      framesOf(file, () => 0),
    ));
});

describe('an animated WebP', () => {
  const [CLEARS, REPLACES] = [1, 2];
  /** The first box is 16 pixels wide, and the second 8. */
  const inkInRow10 = (data) =>
    data.subarray(4 * 650, 4 * 715).filter((alpha, at) => at % 4 === 3 && alpha).length;

  it('blends, replaces and clears its patches, with their timing', async () => {
    const file = webp([
      { x: 0, flags: 0, duration: 80 },
      { x: 4, flags: 0, duration: 0 },
      { x: 2, flags: REPLACES | CLEARS },
      { x: 0, flags: 0 },
    ]);
    assert.deepEqual(probeImage(file).durations, [80, 100, 50, 50]);
    assert.deepEqual(await framesOf(file, inkInRow10), [24, 32, 24, 24]);
    assert.throws(() => probeImage(webp([{ x: 6, flags: 0 }])), /a frame leaves the picture/);
  });

  it('is read or refused, however it is damaged', async function () {
    this.timeout(60_000);
    await assertCopesWithDamage(ENCODED_BOXES['animated.webp'], async (file) => {
      const { width, height } = probeImage(file);
      if (width * height < 1e5) await framesOf(file, () => 0);
    });
  });
});
