import { optionalFields, lines, type Listing, type TimedFrame } from './listing';
import { quote } from './quote';

export function writeJson({ images, animations }: Listing): string {
  return `{
  "images": [${lines(images, ({ name }) => quote(name), ', ')}],
  "animations": {
${lines(animations, ({ name, frames }) => `    ${quote(name)}: [\n${lines(frames, row, ',\n')}\n    ]`, ',\n')}
  }
}
`;
}

function row(frame: TimedFrame): string {
  const { x, y, width, height, origin, duration } = frame;
  const rectangle = `"x": ${x}, "y": ${y}, "width": ${width}, "height": ${height}`;
  const more = optionalFields(frame, (key, value) => `"${key}": ${value}`);
  return `      { ${rectangle}, "origin": { "x": ${origin.x}, "y": ${origin.y} }, "duration": ${duration}${more} }`;
}
