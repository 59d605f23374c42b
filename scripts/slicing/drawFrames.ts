// Made-up animations, as cells of one size.
import type { Random } from '../../src/domain/Random';
import { blankPixels, type Pixels, toPixel, wordsOf } from '../../src/sheet/pixels';

type Blob = (x: number, y: number, width: number, height: number, colour: number) => void;
/** Draws the frame at a time from 0 to 1, in a cell that runs from 0 to 1 each way. */
type Painter = (blob: Blob, time: number) => void;

export function drawFrames(random: Random, hasBody = false): Pixels[] {
  const side = random.pick([16, 16, 24, 32, 32, 48, 64, 12 + random.integer(70)]);
  const height = random.next() < 0.6 ? side : Math.round(side * (0.7 + 0.8 * random.next()));
  const paint = random.pick([figure, figure, ball, ...(hasBody ? [] : [burst, burst])])(random);
  const [count, isBoxy, isOutlined] = [
    4 + random.integer(12),
    random.next() < 0.25,
    random.next() < 0.5,
  ];
  const backdrop = !hasBody && random.next() < 0.06 && anyColour(random);
  return Array.from({ length: count }, (_, frame) => {
    const cell = blankPixels({ width: side, height });
    const words = wordsOf(cell);
    if (backdrop)
      words.forEach(
        (_, place) =>
          (words[place] = backdrop ^ (Math.floor((255 * (place % side)) / side) * 0x101)),
      );
    paint((midX, midY, wide, tall, colour) => {
      const [a, b] = [Math.max(0.6, (wide * side) / 2), Math.max(0.6, (tall * height) / 2)];
      words.forEach((_, place) => {
        const [x, y] = [
          ((place % side) + 0.5 - midX * side) / a,
          (Math.floor(place / side) + 0.5 - midY * height) / b,
        ];
        const out = isBoxy ? Math.max(Math.abs(x), Math.abs(y)) : Math.hypot(x, y);
        if (out <= 1)
          words[place] =
            isOutlined && out > 1 - 1 / Math.min(a, b) ? toPixel(16, 16, 16, 255) : colour;
      });
    }, frame / count);
    return cell;
  });
}

/** A backdrop or a texture, which is one picture: bands of colour with patches and grain. */
export function drawScene(random: Random): Pixels {
  const [width, height] = [0, 1].map(() =>
    random.pick([32, 64, 128, 240, 256, 20 + random.integer(300)]),
  );
  const scene = blankPixels({ width, height });
  const words = wordsOf(scene).fill(anyColour(random));
  for (let patches = random.pick([0, 3, 30]); patches > 0; patches--) {
    const [x, top, colour] = [
      random.pick([0, random.integer(width)]),
      random.integer(height),
      anyColour(random),
    ];
    const [end, bottom] = [
      x ? Math.min(width, x + random.integer(40)) : width,
      top + random.integer(40),
    ];
    for (let y = top; y < bottom; y++) words.fill(colour, y * width + x, y * width + end);
  }
  const grain = random.pick([0, 0, 0x0f0f0f, 0x3f3f3f, 0xffffff]);
  words.forEach((_, place) => (words[place] ^= random.integer(2 ** 24) & grain));
  return scene;
}

const anyColour = (random: Random) => random.integer(2 ** 24) | (255 << 24);

/** A walker that may lunge, and may have a weapon, a spark and a shadow. */
function figure(random: Random): Painter {
  const [skin, shirt, steel] = [anyColour(random), anyColour(random), anyColour(random)];
  const [size, stride] = [0.4 + 0.55 * random.next(), random.pick([0, 0.1, 0.2])];
  const [lunge, hasWeapon, hasSpark, hasShadow] = [0.25, 0.4, 0.3, 0.2].map(
    (odds) => random.next() < odds,
  );
  const [middle, ground] = [
    0.5 - random.pick([0, 0.4]) * (1 - size),
    1 - random.next() * (1 - size) * 0.5,
  ];
  return (blob, time) => {
    const swing = Math.sin(2 * Math.PI * time);
    const x = middle + (lunge ? 0.4 * (1 - size) * Math.sin(Math.PI * time) : 0);
    const part: Blob = (dx, up, w, h, colour) =>
      blob(x + dx * size, ground - up * size, w * size, h * size, colour);
    for (const leg of [-1, 1]) part(leg * (0.1 + stride * swing), 0.25, 0.16, 0.3, steel);
    part(0, 0.5, 0.5, 0.42, shirt);
    part(0, 0.82, 0.36, 0.34, skin);
    if (hasWeapon) part(0.3, 0.5 + 0.1 * swing, 0.2 + 0.3 * time, 0.08, steel);
    if (hasSpark) part(0.35 + 0.1 * time, 0.9, 0.08, 0.08, skin);
    if (hasShadow) part(0, 0.02, 0.5, 0.05, steel);
  };
}

/** Droplets that fly apart and shrink, and may fall. */
function burst(random: Random): Painter {
  const colours = [anyColour(random), anyColour(random)];
  const [size, fall, start] = [
    random.pick([0.03, 0.06, 0.15, 0.3]),
    random.pick([0, 0, 0.3]),
    0.6 * random.next(),
  ];
  const drops = Array.from({ length: 4 + random.integer(3 / size) }, () => ({
    angle: 2 * Math.PI * random.next(),
    speed: 0.3 + 0.7 * random.next(),
    colour: random.pick(colours),
  }));
  return (blob, time) => {
    const [reach, side] = [0.45 * (start + (1 - start) * time ** 0.7), size * (1.1 - time)];
    for (const { angle, speed, colour } of drops) {
      const y = 0.5 + reach * speed * Math.sin(angle) * (1 - fall) + fall * (time ** 2 - 0.3) * 0.6;
      blob(0.5 + reach * speed * Math.cos(angle), y, side, side, colour);
    }
  };
}

/** A ball that fills its cell, and spins or has a spot that goes round. */
function ball(random: Random): Painter {
  const [colour, spot, spins] = [anyColour(random), anyColour(random), random.next() < 0.4];
  return (blob, time) => {
    const turn = 2 * Math.PI * time;
    blob(0.5, 0.5, spins ? 0.15 + 0.85 * Math.abs(Math.cos(turn / 2)) : 1, 1, colour);
    if (!spins) blob(0.5 + 0.25 * Math.cos(turn), 0.5 + 0.25 * Math.sin(turn), 0.25, 0.25, spot);
  };
}
