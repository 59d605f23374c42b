import type { Point } from '../../../domain/geometry';
import { blankPixels, wordsOf, type Pixels } from '../../pixels';
import { drawOver, times } from '../image/drawOver';
import { blend, mixOf } from './blendModes';
import { CelDecoder, type Picture } from './CelDecoder';
import type { Layer, Sprite, SpriteFrame } from './Sprite';

/** Each frame as Aseprite shows it, drawn on the same pixels. `isShown` has an entry per layer. */
export function* drawFrames(sprite: Sprite, isShown: readonly boolean[]): Generator<Pixels> {
  const { width, height, layers, composesGroups } = sprite;
  const decoder = new CelDecoder(sprite);
  const isDrawn: boolean[] = [];
  for (const { parent } of layers) {
    isDrawn.push(isShown[isDrawn.length]! && (parent === undefined || isDrawn[parent]!));
  }
  // The layers that are drawn on one canvas, by the group that the canvas is for.
  const stacks = new Map<number | undefined, number[]>();
  for (const [index, { parent }] of layers.entries()) {
    const group = composesGroups ? parent : undefined;
    if (!stacks.get(group)?.push(index)) stacks.set(group, [index]);
  }

  const drawStack = (canvas: Picture, frame: SpriteFrame, group?: number): void => {
    for (const index of inDrawingOrder(stacks.get(group) ?? [], frame)) {
      const [layer, cel] = [layers[index]!, frame.cels.get(index)];
      if (!isDrawn[index]) continue;
      if (layer.isGroup && composesGroups) {
        const members = { width, height, words: new Int32Array(width * height) };
        drawStack(members, frame, index);
        draw(canvas, members, { x: 0, y: 0, opacity: 255 }, layer, sprite);
      } else if (cel) {
        draw(canvas, decoder.decode(cel.image, layer, frame.palette), cel, layer, sprite);
      }
    }
  };
  const pixels = blankPixels(sprite);
  for (const frame of sprite.frames) {
    drawStack({ width, height, words: wordsOf(pixels).fill(0) }, frame);
    yield pixels;
  }
}

/** A cel's z-index moves it that many layers, and in a tie the larger one is in front. */
function inDrawingOrder(stack: readonly number[], { cels }: SpriteFrame): readonly number[] {
  if (stack.every((index) => !cels.get(index)?.zIndex)) return stack;
  return stack
    .map((index, position) => ({ index, position, z: cels.get(index)?.zIndex ?? 0 }))
    .sort((a, b) => a.position + a.z - (b.position + b.z) || a.z - b.z)
    .map(({ index }) => index);
}

function draw(
  canvas: Picture,
  picture: Picture,
  cel: Point & { readonly opacity: number },
  layer: Layer,
  { bytesPerPixel }: Sprite,
): void {
  const mix = mixOf(layer.blendMode, bytesPerPixel === 2);
  const opacity = times(cel.opacity, layer.opacity);
  const isPlain = !mix && opacity === 255;
  const [left, right] = [Math.max(cel.x, 0), Math.min(cel.x + picture.width, canvas.width)];
  const [top, bottom] = [Math.max(cel.y, 0), Math.min(cel.y + picture.height, canvas.height)];
  const [from, to] = [picture.words, canvas.words];
  for (let y = top; y < bottom; y++) {
    let source = (y - cel.y) * picture.width + left - cel.x;
    for (let at = y * canvas.width + left; at < y * canvas.width + right; at++) {
      const front = from[source++]!;
      const alpha = front >>> 24;
      if (alpha === 0) continue;
      if (isPlain && alpha === 255) to[at] = front;
      else to[at] = mix ? blend(mix, to[at]!, front, opacity) : drawOver(to[at]!, front, opacity);
    }
  }
}
