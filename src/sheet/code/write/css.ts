import type { Point } from '../../../domain/geometry';
import { uprightSize } from '../../../domain/sprite/Sheet';
import { MOST_CSS_STEPS } from '../read/syntax/css/timing';
import { roundOff } from '../read/values/arithmetic';
import { turnPoint } from '../turnPoint';
import { wordsOf } from '../words';
import { lines, when, type Listing, type TimedFrame } from './listing';
import { distinctNames, pascalCase } from './names';
import { quoteUrl } from './quote';
import { reachOf, type Reach } from './reach';

/** The `animation` property would take these for something other than a name. */
const KEYWORDS =
  'ease-in ease-out ease-in-out step-start step-end alternate-reverse revert-layer'.split(' ');

/** Through a variable, since Chromium may blur an element whose keyframes name `transform`. */
const TURN_BACK = `
  transform: rotate(calc(var(--rotation) * -1deg)); /* Some frames are stored turned clockwise. */`;

export function writeCss(listing: Listing): string {
  const { name, images, animations, hasPages, hasRotation } = listing;
  const prefix = wordsOf(pascalCase(name, 'Sprite')).join('-');
  const classes = distinctNames(
    animations.map((each) => `${prefix}-${wordsOf(each.name).join('-') || 'animation'}`),
    KEYWORDS,
  );
  const reach = reachOf(animations.flatMap(({ frames }) => frames));
  const urls = images.map((image) => `url(${quoteUrl(image.name, '"')})`);
  const pictureOf = ({ page }: TimedFrame, corner: Point): string[] => [
    ...(hasPages ? [`--page: ${page}`, `background-image: ${urls[page]!}`] : []),
    `background-position: ${pixels(-corner.x, -corner.y)}`,
  ];

  const rules = animations.map(({ frames }, index) => {
    const shapes = frames.map((frame) => shapeOf(frame, reach, hasRotation));
    // What all steps share goes in the class, and the rest in the keyframes.
    const shared = shapes[0]!.filter((each) => shapes.every((shape) => shape.includes(each)));
    const ownOf = (step: number): string[] =>
      shapes[step]!.filter((each) => !shared.includes(each));
    const end = frames.every((_, step) => ownOf(step).length === 0) && endOfStrip(frames);
    const total = frames.reduce((sum, { duration }) => sum + duration, 0);
    let elapsed = 0;
    const keyframes = end
      ? [
          keyframe('from', pictureOf(frames[0]!, frames[0]!)),
          keyframe('to', pictureOf(frames[0]!, end)),
        ]
      : frames.map((frame, step) => {
          const start = `${roundOff((100 * elapsed) / total)}%`;
          elapsed += frame.duration;
          return keyframe(start, [...pictureOf(frame, frame), ...ownOf(step)]);
        });
    const animation = `animation: ${classes[index]!} ${roundOff(total)}ms steps(${end ? frames.length : 1}) infinite`;
    return `.${classes[index]!} {
${lines([...shared, animation], (declaration) => `  ${declaration};`)}
}
@keyframes ${classes[index]!} {
${keyframes.join('\n')}
}
`;
  });

  return `/* Give an element the class "${classes[0]!}". The origin stays at ${pixels(reach.left, reach.top)} from the
   element's top left, margin included, and "scale: -1 1" mirrors about it. */
${lines(classes, (each) => `.${each}`, ', ')} {
  display: inline-block;
  background: ${urls[0]!} no-repeat;
  image-rendering: pixelated;${when(hasRotation, TURN_BACK)}
}

${rules.join('\n')}`;
}

/** The margins fill one box for all frames, so that neither the origin nor the page's layout moves. */
function shapeOf(frame: TimedFrame, reach: Reach, hasRotation: boolean): string[] {
  const { width, height, rotation } = frame;
  const { x, y } = turnPoint(frame.origin, uprightSize(frame), rotation);
  const margin = [
    reach.top - y,
    reach.right + x - width,
    reach.bottom + y - height,
    reach.left - x,
  ];
  return [
    `width: ${pixels(width)}`,
    `height: ${pixels(height)}`,
    `transform-origin: ${pixels(x, y)}`,
    `margin: ${margin.some(Boolean) ? pixels(...margin) : 0}`,
    ...(hasRotation ? [`--rotation: ${rotation ?? 0}`] : []),
  ];
}

/** One step past the last frame, where `steps()` must aim, if the frames are evenly spaced and timed. */
function endOfStrip(frames: readonly TimedFrame[]): Point | undefined {
  const [first, second] = frames;
  if (!first || !second || frames.length > MOST_CSS_STEPS) return undefined;
  const [dx, dy] = [second.x - first.x, second.y - first.y];
  const isEven = frames.every(
    ({ x, y, page, duration }, step) =>
      x === first.x + step * dx &&
      y === first.y + step * dy &&
      page === first.page &&
      duration === first.duration,
  );
  const end = { x: first.x + frames.length * dx, y: first.y + frames.length * dy };
  return isEven && end.x >= 0 && end.y >= 0 ? end : undefined;
}

function keyframe(selector: string, declarations: readonly string[]): string {
  return `  ${selector} { ${declarations.join('; ')}; }`;
}

function pixels(...lengths: number[]): string {
  return lines(lengths.map(roundOff), (length) => (length ? `${length}px` : '0'), ' ');
}
