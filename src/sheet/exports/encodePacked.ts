import { strToU8 } from 'fflate';
import { clamp, union, type Point, type Rectangle } from '../../domain/geometry';
import type { Frame } from '../../domain/sprite/Sheet';
import { blankPixels, wordsOf, type Pixels } from '../pixels';
import { encodePng } from '../sources/image/encodePng';
import { checkExportSize } from './checkExportSize';
import type { Encoder } from './ExportRequest';
import { untrimmedBox } from './frameBoxes';
import { packRectangles } from './packRectangles';
import { trimFrames } from './trimFrames';
import { writeAtlas } from './writeAtlas';

export const encodePacked: Encoder = ({ name, sheet, scale, padding, extrude }, pages, report) => {
  const image = `${name.replace(/\.[^.]*$/, '')}.png`;
  const { pictures, trims } = trimFrames(pages, sheet.frames);
  const blocks = pictures.map(({ width, height }) => ({
    width: width * scale + 2 * extrude,
    height: height * scale + 2 * extrude,
  }));
  checkExportSize(blocks);
  const layout = packRectangles(blocks, padding, report);
  if (!layout) throw new Error('The frames do not fit on one image.');
  checkExportSize([layout]);

  const places = layout.places.map(({ x, y }) => ({ x: x + extrude, y: y + extrude }));
  const page = blankPixels(layout);
  pictures.forEach((picture, at) => pasteExtruded(page, picture, places[at]!, scale, extrude));
  const frames = trims.map(({ picture, box }, at) =>
    packedFrame(sheet.frames[at]!, box, places[picture]!, scale),
  );
  const atlas = writeAtlas({
    image,
    size: layout,
    sheet: { frames, animations: sheet.animations },
    // As its own transparent copy, the image opens with this atlas.
    exportOf: { image, copy: image },
    isPacked: true,
  });
  return {
    files: [
      { name: image, bytes: encodePng(page) },
      { name, bytes: strToU8(atlas) },
    ],
  };
};

/** Repeats the edge pixels outwards, so that a filter that reads past the edge finds the same. */
function pasteExtruded(
  page: Pixels,
  picture: Pixels,
  at: Point,
  scale: number,
  extrude: number,
): void {
  const [from, to] = [wordsOf(picture), wordsOf(page)];
  const { width, height } = picture;
  for (let y = -extrude; y < height * scale + extrude; y++) {
    const row = clamp(Math.floor(y / scale), 0, height - 1) * width;
    for (let x = -extrude; x < width * scale + extrude; x++) {
      const column = clamp(Math.floor(x / scale), 0, width - 1);
      to[(at.y + y) * page.width + at.x + x] = from[row + column]!;
    }
  }
}

/** The frame once the part of it in `kept` lies at `place` on the new image. */
function packedFrame(frame: Frame, kept: Rectangle, place: Point, scale: number): Frame {
  const moved = ({ x, y }: Point): Point => ({ x: (x - kept.x) * scale, y: (y - kept.y) * scale });
  const whole = union(untrimmedBox(frame), kept);
  return {
    ...place,
    width: kept.width * scale,
    height: kept.height * scale,
    page: 0,
    origin: moved(frame.origin),
    untrimmed: { ...moved(whole), width: whole.width * scale, height: whole.height * scale },
    duration: frame.duration,
    name: frame.name,
  };
}
