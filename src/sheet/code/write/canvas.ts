import {
  everyField,
  lines,
  when,
  TYPED_BY_DEFAULTS,
  type Listing,
  type TimedFrame,
} from './listing';
import { camelCase, pascalCase } from './names';
import { quoteJavaScript as quote, quoteUrl } from './quote';

export function writeCanvas(listing: Listing): string {
  const { name, images, animations, hasPages, hasRotation } = listing;
  const [title, prefix] = [pascalCase(name, 'Sprite'), camelCase(name, 'Sprite')];
  const urls = lines(images, (image) => quoteUrl(image.name, "'"), ', ');
  const load = hasPages
    ? `const ${prefix}Pages = [${urls}].map((src) => Object.assign(new Image(), { src }));`
    : `const ${prefix}Image = new Image();\n${prefix}Image.src = ${urls};`;
  const image = hasPages ? `${prefix}Pages[frame.page]` : `${prefix}Image`;
  const first = `${prefix}Animations[${quote(animations[0]!.name)}]`;
  const row = (frame: TimedFrame): string => {
    const { x, y, width, height, origin, duration } = frame;
    return `    { x: ${x}, y: ${y}, w: ${width}, h: ${height}, origin: [${origin.x}, ${origin.y}], duration: ${duration}${everyField(frame, listing)} },`;
  };
  return `// Draws nothing until the image has loaded, so call it on every animation frame:
//   draw${title}(context, ${first}, performance.now(), x, y, mirrored);

${load}

const ${prefix}Animations = {
${lines(animations, ({ name, frames }) => `  ${key(name)}: [\n${lines(frames, row)}\n  ],`)}
};

${TYPED_BY_DEFAULTS}
function draw${title}(context = new CanvasRenderingContext2D(), frames = ${first},
  milliseconds = 0, x = 0, y = 0, mirrored = false, scale = 1) {
  milliseconds %= frames.reduce((total, { duration }) => total + duration, 0);
  const frame = frames.find(({ duration }) => (milliseconds -= duration) < 0);
  if (!frame) return;
  context.save();
  context.imageSmoothingEnabled = false;
  context.translate(x, y);
  context.scale(mirrored ? -scale : scale, scale);
  context.translate(-frame.origin[0], -frame.origin[1]);${when(hasRotation, TURN_BACK)}
  context.drawImage(${image}, frame.x, frame.y, frame.w, frame.h, 0, 0, frame.w, frame.h);
  context.restore();
}
`;
}

const TURN_BACK = `
  // Some frames are stored turned clockwise.
  context.rotate((-frame.rotation * Math.PI) / 180);
  context.translate([90, 180].includes(frame.rotation) ? -frame.w : 0, frame.rotation >= 180 ? -frame.h : 0);`;

/** Without the brackets, this one key would set the object's prototype. */
function key(name: string): string {
  return name === '__proto__' ? `[${quote(name)}]` : quote(name);
}
