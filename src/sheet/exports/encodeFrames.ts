import { encodePng } from '../sources/image/encodePng';
import { drawFrame } from './drawFrame';
import type { Encoder } from './ExportRequest';
import { untrimmedBox } from './frameBoxes';

export const encodeFrames: Encoder = ({ name, sheet: { frames }, scale }, pages, report) => ({
  files: frames.map((frame, index) => {
    report(index / frames.length);
    const bytes = encodePng(drawFrame(pages, frame, untrimmedBox(frame), scale));
    return { name: `${name}/${index}.png`, bytes };
  }),
});
