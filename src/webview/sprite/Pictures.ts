import mascotPng from '../../../media/mascot.png';
import moodsPng from '../../../media/moods.png';
import { MASCOT_PICTURES, type SpriteView } from '../../protocol/sprite';
import { post } from '../page/host';

/** Game engines ignore colour profiles, so they are ignored here too. */
const AS_STORED = { colorSpaceConversion: 'none' } as const;

/** The decoded images of the sheet on stage. It asks the host for them when the sheet changes. */
export class Pictures {
  private wanted: number | undefined;
  private decoded: { id: number; pages: ImageBitmap[] } | undefined;

  constructor(private readonly onDecoded: () => void) {}

  /** Undefined while they are on their way. */
  of({ pictures: id }: SpriteView): readonly ImageBitmap[] | undefined {
    const isNew = id !== this.wanted;
    this.wanted = id;
    if (id === this.decoded?.id) return this.decoded?.pages;
    if (isNew && id === MASCOT_PICTURES) void this.decode(id, [mascotPng, moodsPng]);
    else if (isNew && id !== undefined) post({ type: 'needPictures' });
    return undefined;
  }

  async decode(id: number, files: readonly Uint8Array[]): Promise<void> {
    const pages = await Promise.all(
      files.map((bytes) =>
        createImageBitmap(new Blob([bytes as Uint8Array<ArrayBuffer>]), AS_STORED),
      ),
    );
    const isWanted = id === this.wanted;
    const unused = isWanted ? this.decoded?.pages : pages;
    if (isWanted) {
      this.decoded = { id, pages };
      this.onDecoded();
    }
    for (const page of unused ?? []) page.close();
  }
}
