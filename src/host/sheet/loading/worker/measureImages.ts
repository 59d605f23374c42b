import { area } from '../../../../domain/geometry';
import type { Measured } from '../../../../sheet/code/find/IFiles';
import { SEARCH_LIMITS } from '../../../../sheet/code/find/limits';
import { mayFit, MISFIT, scoreRectangles } from '../../../../sheet/code/find/scoreRectangles';
import { readAseprite } from '../../../../sheet/sources/aseprite/asepriteSheet';
import { isAseprite } from '../../../../sheet/sources/aseprite/readSprite';
import { probeImage } from '../../../../sheet/sources/image/probeImage';
import { digestOf } from '../digestOf';
import type { Jobs, Services } from '../jobs';
import { decodeStill } from './decodeStill';

/** Decodes only the images that are large enough for a rectangle, and only up to the limits. */
export async function measureImages(
  { images, rectangles }: Jobs['measure']['input'],
  services: Pick<Services, 'read' | 'readBuiltFile'>,
): Promise<Jobs['measure']['output']> {
  let pixelsLeft: number = SEARCH_LIMITS.pixels;
  const measure = async (name: string): Promise<Measured> => {
    const bytes = await services.read(name);
    const info = isAseprite(bytes) ? readAseprite(bytes).info : probeImage(bytes);
    const header = { width: info.width, height: info.height, digest: digestOf([bytes]) };
    if (!rectangles.some((rectangle) => mayFit(rectangle, info))) {
      return { ...header, scores: rectangles.map(() => MISFIT) };
    }
    if (area(info) > Math.min(pixelsLeft, SEARCH_LIMITS.pixelsOfImage)) return header;
    pixelsLeft -= area(info);
    const pixels = await decodeStill({ name, bytes, info }, services);
    return { ...header, scores: scoreRectangles(pixels, rectangles) };
  };
  const results: Jobs['measure']['output'] = [];
  for (const name of images) results.push(await measure(name).catch(() => undefined));
  return results;
}
