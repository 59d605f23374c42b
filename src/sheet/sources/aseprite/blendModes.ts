// The formulas are those of the W3C's "Compositing and Blending", rounded as Aseprite rounds them.

import { toPixel } from '../../pixels';
import { drawOver, times } from '../image/drawOver';

/** The colour that a pixel takes on over another. Their alphas play no part. */
type Mix = (back: number, front: number) => number;
type Colour = [red: number, green: number, blue: number];

const screen: Mix = (back, front) => back + front - times(back, front);
const hardLight: Mix = (back, front) =>
  front < 128 ? times(back, 2 * front) : screen(back, 2 * front - 255);
const divide: Mix = (back, front) => back && Math.min(Math.round((255 * back) / front), 255);

function softLight(back: number, front: number): number {
  const [b, f] = [back / 255, front / 255];
  const lifted = b <= 0.25 ? ((16 * b - 12) * b + 4) * b : Math.sqrt(b);
  return Math.round(255 * (b + (2 * f - 1) * (f <= 0.5 ? b * (1 - b) : lifted - b)));
}

/** By their numbers in the file. Normal mixes nothing. */
export const BLEND_MODES: readonly (Mix | undefined)[] = [
  undefined,
  byChannel(times), // multiply
  byChannel(screen),
  byChannel((back, front) => hardLight(front, back)), // overlay
  byChannel(Math.min), // darken
  byChannel(Math.max), // lighten
  byChannel((back, front) => divide(back, 255 - front)), // colour dodge
  byChannel((back, front) => 255 - divide(255 - back, front)), // colour burn
  byChannel(hardLight),
  byChannel(softLight),
  byChannel((back, front) => Math.abs(back - front)), // difference
  byChannel((back, front) => back + front - 2 * times(back, front)), // exclusion
  byColour((back, front) => withLuminosity(withSaturation(front, back), back)), // hue
  byColour((back, front) => withLuminosity(withSaturation(back, front), back)), // saturation
  byColour((back, front) => withLuminosity(front, back)), // colour
  byColour((back, front) => withLuminosity(back, front)), // luminosity
  byChannel((back, front) => Math.min(back + front, 255)), // addition
  byChannel((back, front) => Math.max(back - front, 0)), // subtract
  byChannel(divide),
];

/** A grayscale sprite draws the four modes that need a colour as normal. */
export function mixOf(mode: number, isGrayscale: boolean): Mix | undefined {
  return isGrayscale && mode >= 12 && mode <= 15 ? undefined : BLEND_MODES[mode];
}

/** The mode counts only as far as there is something behind, and the front covers it. */
export function blend(mix: Mix, back: number, front: number, opacity: number): number {
  const plain = drawOver(back, front, opacity);
  const backAlpha = back >>> 24;
  if (backAlpha === 0) return plain;
  const mixed = drawOver(back, mix(back, front) | (front & 0xff000000), opacity);
  if (backAlpha === 255) return mixed;
  const bothCover = times(backAlpha, times(front >>> 24, opacity));
  return fade(fade(plain, mixed, backAlpha), mixed, bothCover);
}

/** The two have the same alpha. */
function fade(from: number, to: number, amount: number): number {
  const channel = (shift: number): number => {
    const start = (from >> shift) & 255;
    return start + times(((to >> shift) & 255) - start, amount);
  };
  return toPixel(channel(0), channel(8), channel(16), from >>> 24);
}

function byChannel(mix: Mix): Mix {
  return (back, front) =>
    mix(back & 255, front & 255) |
    (mix((back >> 8) & 255, (front >> 8) & 255) << 8) |
    (mix((back >> 16) & 255, (front >> 16) & 255) << 16);
}

function byColour(mix: (back: Colour, front: Colour) => number[]): Mix {
  const colourOf = (pixel: number): Colour => [
    (pixel & 255) / 255,
    ((pixel >> 8) & 255) / 255,
    ((pixel >> 16) & 255) / 255,
  ];
  return (back, front) => {
    const [red = 0, green = 0, blue = 0] = mix(colourOf(back), colourOf(front));
    return toPixel(255 * red, 255 * green, 255 * blue, 0);
  };
}

function luminosityOf([red = 0, green = 0, blue = 0]: number[]): number {
  return 0.3 * red + 0.59 * green + 0.11 * blue;
}

function withLuminosity(colour: Colour, model: Colour): number[] {
  const change = luminosityOf(model) - luminosityOf(colour);
  let result = colour.map((channel) => channel + change);
  // What has left the range is pulled towards grey.
  const [grey, least, most] = [luminosityOf(result), Math.min(...result), Math.max(...result)];
  if (least < 0) result = result.map((each) => grey + ((each - grey) * grey) / (grey - least));
  if (most > 1) result = result.map((each) => grey + ((each - grey) * (1 - grey)) / (most - grey));
  return result;
}

/**
 * Where red and green tie for the least, Aseprite takes green as both the least and the middle
 * channel, and so leaves red as it was. It does the same to red when all three tie.
 */
function withSaturation(colour: Colour, model: Colour): Colour {
  const [red, green, blue] = colour;
  const saturation = Math.max(...model) - Math.min(...model);
  const least = red < Math.min(green, blue) ? 0 : green < blue ? 1 : 2;
  const most = red > Math.max(green, blue) ? 0 : green > blue ? 1 : 2;
  const middle = middleOf(colour);
  const result: Colour = [...colour];
  const range = colour[most] - colour[least];
  result[middle] = range && ((colour[middle] - colour[least]) * saturation) / range;
  result[most] = range && saturation;
  result[least] = 0;
  return result;
}

function middleOf([red, green, blue]: Colour): 0 | 1 | 2 {
  if (red > green === green > blue) return 1;
  return (red > green ? red > blue : blue > red) ? 2 : 0;
}
