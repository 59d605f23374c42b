import mascotPng from '../../../media/mascot.png';
import moodsPng from '../../../media/moods.png';
import { MASCOT_PICTURES, type SpriteView } from '../../protocol/sprite';
import { element } from '../page/dom';
import { post } from '../page/host';

/** Game engines ignore colour profiles, so they are ignored here too. */
const AS_STORED = { colorSpaceConversion: 'none' } as const;

interface Decoded {
  readonly id: number;
  readonly pages: readonly ImageBitmap[];
}

/** The decoded images of the sheet on stage. It asks the host for them when the sheet changes. */
export class Pictures {
  /** Unlike bitmaps, images that are part of the script are ready for the first frame. */
  private readonly mascot = [mascotPng, moodsPng].map((src) => element('img', { src }));
  private wanted: number | undefined;
  private decoded: Decoded | undefined;

  constructor(private readonly onDecoded: () => void) {
    for (const image of this.mascot) image.addEventListener('load', onDecoded);
  }

  /** Undefined while they are on their way. */
  of({ pictures: id }: SpriteView): readonly CanvasImageSource[] | undefined {
    const isNew = id !== this.wanted;
    this.wanted = id;
    if (id === this.decoded?.id) return this.decoded?.pages;
    if (id === MASCOT_PICTURES) {
      if (!this.mascot.every(({ complete }) => complete)) return undefined;
      this.keep(undefined);
      return this.mascot;
    }
    if (isNew && id !== undefined) post({ type: 'needPictures' });
    return undefined;
  }

  async decode(id: number, files: readonly Uint8Array[]): Promise<void> {
    const pages = await Promise.all(
      files.map((bytes) =>
        createImageBitmap(new Blob([bytes as Uint8Array<ArrayBuffer>]), AS_STORED),
      ),
    );
    if (id === this.wanted) {
      this.keep({ id, pages });
      this.onDecoded();
    } else {
      for (const page of pages) page.close();
    }
  }

  private keep(decoded: Decoded | undefined): void {
    for (const page of this.decoded?.pages ?? []) page.close();
    this.decoded = decoded;
  }
}
