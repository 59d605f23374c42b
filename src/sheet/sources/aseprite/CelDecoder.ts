import { unzlibSync } from 'fflate';
import { area, type Size } from '../../../domain/geometry';
import { LIMITS } from '../../limits';
import { toPixel } from '../../pixels';
import { inflate } from '../image/inflate';
import { damaged, type Layer, type Sprite, type StoredImage, type TileMasks } from './Sprite';

/** Pixels as `wordsOf` has them. */
export interface Picture extends Size {
  readonly words: Int32Array;
}

/** The most bytes of linked cels that are kept, so as not to inflate them again. */
const MOST_KEPT = LIMITS.pixels;

const SMALL_CEL = 16 * 1024;

/** Turns stored images into pixels, whatever the colour mode. */
export class CelDecoder {
  private readonly shared = new Set<StoredImage>();
  private readonly kept = new Map<StoredImage, Uint8Array>();
  private keptBytes = 0;
  /** For the images that are not kept, so that thousands of cels need no buffer each. */
  private scratch = new Uint8Array();

  constructor(private readonly sprite: Sprite) {
    const seen = new Set<StoredImage>();
    for (const { cels } of sprite.frames) {
      for (const { image } of cels.values()) (seen.has(image) ? this.shared : seen).add(image);
    }
  }

  /** The picture may last only until the next call. */
  decode(image: StoredImage, layer: Layer, palette: Int32Array): Picture {
    const { width, height, tileMasks } = image;
    if (tileMasks) return this.decodeTilemap(image, tileMasks, layer, palette);
    const { bytesPerPixel } = this.sprite;
    const bytes = this.bytesOf(image, bytesPerPixel);
    if (bytesPerPixel === 4) return { width, height, words: wordsIn(bytes) };
    const words = new Int32Array(width * height);
    const pixelAt = this.pixelReader(bytes, layer, palette);
    for (let at = 0; at < words.length; at++) words[at] = pixelAt(at);
    return { width, height, words };
  }

  private decodeTilemap(
    map: StoredImage,
    masks: TileMasks,
    layer: Layer,
    palette: Int32Array,
  ): Picture {
    const { tile, image } = this.sprite.tilesets.get(layer.tileset!)!;
    const pixelAt = this.pixelReader(this.tilesOf(image!), layer, palette);
    const [width, height] = [map.width * tile.width, map.height * tile.height];
    const words = new Int32Array(width * height);
    wordsIn(this.bytesOf(map, 4)).forEach((entry, index) => {
      const top = ((entry & masks.id) >>> 0) * tile.height;
      if (top >= image!.height) return;
      const corner =
        Math.floor(index / map.width) * tile.height * width + (index % map.width) * tile.width;
      for (let y = 0; y < tile.height; y++) {
        for (let x = 0; x < tile.width; x++) {
          const across = entry & masks.flipX ? tile.width - 1 - x : x;
          const down = entry & masks.flipY ? tile.height - 1 - y : y;
          const column = entry & masks.swapAxes ? down : across;
          const row = entry & masks.swapAxes ? across : down;
          if (column >= tile.width || row >= tile.height) continue;
          words[corner + y * width + x] = pixelAt((top + row) * tile.width + column);
        }
      }
    });
    return { width, height, words };
  }

  private pixelReader(
    bytes: Uint8Array,
    layer: Layer,
    palette: Int32Array,
  ): (at: number) => number {
    const { bytesPerPixel, transparentIndex } = this.sprite;
    if (bytesPerPixel === 1) {
      const clear = layer.isBackground ? -1 : transparentIndex;
      return (at) => (bytes[at] === clear ? 0 : palette[bytes[at]!]!);
    }
    if (bytesPerPixel === 2) {
      return (at) => toPixel(bytes[2 * at]!, bytes[2 * at]!, bytes[2 * at]!, bytes[2 * at + 1]!);
    }
    const words = wordsIn(bytes);
    return (at) => words[at]!;
  }

  /** Tilesets have a limit of their own, and are always kept. */
  private tilesOf(image: StoredImage): Uint8Array {
    const bytes = this.kept.get(image) ?? unpack(image, area(image) * this.sprite.bytesPerPixel);
    this.kept.set(image, bytes);
    return bytes;
  }

  private bytesOf(image: StoredImage, bytesEach: number): Uint8Array {
    const length = area(image) * bytesEach;
    if (!this.kept.has(image) && this.shared.has(image) && this.keptBytes + length <= MOST_KEPT) {
      this.kept.set(image, unpack(image, length));
      this.keptBytes += length;
    }
    const kept = this.kept.get(image);
    if (kept) return kept;
    if (this.scratch.length <= length) this.scratch = new Uint8Array(length + 1);
    return unpack(image, length, this.scratch.subarray(0, length + 1));
  }
}

function wordsIn({ buffer, length }: Uint8Array): Int32Array {
  return new Int32Array(buffer, 0, length / 4);
}

/** `out` has a byte to spare, which shows a cel that would inflate far past its size. */
function unpack({ data, isCompressed }: StoredImage, length: number, out?: Uint8Array): Uint8Array {
  let bytes: Uint8Array;
  try {
    if (!isCompressed) bytes = new Uint8Array(data.subarray(0, length));
    // A stream, which can stop at any time, costs more to set up than a small cel does to inflate.
    else if (data.length > SMALL_CEL) bytes = inflate([data], length + 1, 0);
    else bytes = unzlibSync(data, { out: out ?? new Uint8Array(length + 1) });
  } catch {
    throw damaged('the pixels of a cel cannot be inflated');
  }
  if (bytes.length === length) return bytes;
  throw damaged(`a cel has too ${bytes.length < length ? 'few' : 'many'} pixels`);
}
