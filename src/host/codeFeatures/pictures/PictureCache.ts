import type { Pixels } from '../../../sheet/pixels';

/** The pictures last drawn of each image. They go when its pixels do. */
export class PictureCache {
  private readonly images = new WeakMap<Pixels, Map<string, Promise<string>>>();

  constructor(private readonly mostOfEach: number) {}

  /** `inputs` is all that the picture depends on besides the image. */
  get(image: Pixels, inputs: unknown, draw: () => Promise<string>): Promise<string> {
    const pictures = this.images.get(image) ?? new Map<string, Promise<string>>();
    this.images.set(image, pictures);
    const key = JSON.stringify(inputs);
    const picture = pictures.get(key) ?? draw();
    pictures.delete(key);
    pictures.set(key, picture);
    const [oldest = key] = pictures.keys();
    if (pictures.size > this.mostOfEach) pictures.delete(oldest);
    return picture;
  }
}
