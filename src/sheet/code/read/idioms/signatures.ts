import { nameOf, type Node } from '../syntax/Node';
import type { Text } from '../Text';
import { Evaluation } from '../values/Evaluation';

/** What an engine's call takes, by the positions of its arguments. */
export interface Signature {
  /** Matches `receiver.name`. */
  readonly call: RegExp;
  /** The fewest and the most arguments. */
  readonly count?: readonly [number, number];
  /** The first of the source's four numbers. */
  readonly numbers?: number;
  readonly hasCorners?: boolean;
  /** A whole rectangle in the image. */
  readonly source?: number;
  readonly destination?: number;
  /** -1 is the receiver. */
  readonly image?: number;
}

const CUTS = /\.(?:setRegion|[gG]etSub[iI]mage|subsurface|setCrop|[sS]etTextureRect|image_at)$/;

/** The first that fits counts. One that has neither numbers nor a source holds no rectangle. */
const SIGNATURES: readonly Signature[] = [
  { call: /\.drawImage$/, count: [10, 11], numbers: 5, hasCorners: true, image: 0 },
  { call: /\.drawImage$/, count: [7, 9], numbers: 1, image: 0 },
  { call: /\.DrawImage$/, count: [4, 4], source: 2, destination: 1, image: 0 },
  { call: /\.DrawImage$/, count: [5, 5], source: 3, image: 0 },
  { call: /\.DrawImage$/, count: [7, 10], numbers: 2, destination: 1, image: 0 },
  { call: /\.[dD]rawImage$/ },
  { call: /^\.image$/, count: [9, 9], numbers: 5, image: 0 },
  { call: /\.newQuad$/, numbers: 0, image: 4 },
  { call: /\.sspr$/, numbers: 0 },
  { call: /pyxel\.blt$/, numbers: 3 },
  {
    call: /\.(?:TextureRegion|AtlasRegion|WritableImage|createBitmap|createImageBitmap|al_draw_bitmap_region|al_create_sub_bitmap)$/,
    count: [5, 9],
    numbers: 1,
    image: 0,
  },
  { call: CUTS, count: [4, 4], numbers: 0, image: -1 },
  { call: CUTS, count: [1, 2], source: 0, image: -1 },
  { call: /(?:texture\w*|\))\.add$/i, count: [6, 6], numbers: 2, image: -1 },
  {
    call: /\.(?:blit|[dD]raw|draw_texture_rect_region|drawBitmapMesh)$/,
    count: [3, 3],
    source: 2,
    destination: 1,
    image: 0,
  },
  { call: /\.(?:blit|Draw|draw_texture_rect_region)$/, source: 2, destination: 1, image: 0 },
  { call: /graphics\.draw$/, source: 1, image: 0 },
  { call: /(?:[bB]atch\w*|sb)\.draw$/, count: [7, 7], numbers: 3, image: 0 },
  { call: /(?:[bB]atch\w*|sb)\.draw$/, count: [11, 11], numbers: 5, image: 0 },
  { call: /(?:[bB]atch\w*|sb)\.draw$/ },
  { call: /\.SDL_Render(?:Copy|Texture)\w*$/, source: 2, destination: 3, image: 1 },
  { call: /\.sfSprite_setTextureRect$/, source: 1, image: 0 },
  { call: /\.SDL_Blit\w+$/, source: 1, destination: 3, image: 0 },
  {
    call: /\.(?:DrawTexture(?:Rec|Pro)|draw_texture_(?:rec|pro)|drawBitmap)$/,
    source: 1,
    destination: 2,
    image: 0,
  },
  {
    call: /(?:sf\.Sprite|PIXI\.Texture|\.CroppedBitmap|\.ImageFromImage)$/,
    count: [2, 2],
    source: 1,
    image: 0,
  },
  // Unity and pyglet count from the bottom of the image.
  { call: /\.get_region$/ },
  { call: /Sprite\.Create$/, destination: 1 },
];

const known = new WeakMap<Node, Signature | undefined>();

export function signatureOf(call: Node, text: Text): Signature | undefined {
  if (call.kind !== 'call' || call.text !== '(') return undefined;
  if (!known.has(call)) {
    const name = calleeOf(call, text);
    const { length } = call.items;
    const fits = ({ call, count = [0, Infinity] }: Signature): boolean =>
      length >= count[0] && length <= count[1] && call.test(name);
    known.set(call, SIGNATURES.find(fits));
  }
  return known.get(call);
}

/** `receiver.name`, through `local quad = love.graphics.newQuad`. */
export function calleeOf({ head }: Node, text: Text): string {
  const target = head && !head.head ? new Evaluation(text).resolve(head) : undefined;
  const callee = target?.kind === 'name' ? target : head;
  const receiver = callee?.head?.kind === 'call' ? ')' : nameOf(callee?.head);
  return `${receiver.slice(-40)}.${nameOf(callee).slice(-40)}`;
}

export function imageIn(call: Node, { image }: Signature): Node | undefined {
  return image === undefined ? undefined : image < 0 ? call.head?.head : call.items[image];
}
