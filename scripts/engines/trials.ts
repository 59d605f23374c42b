import { PNG } from 'pngjs';
import { Random } from '../../src/domain/Random';
import { toListing, type CodeSource } from '../../src/sheet/code/write/listing';
import { uprightSize, type Frame } from '../../src/domain/sprite/Sheet';
import { AWKWARD_NAMES } from '../../test/unit/sheet/code/awkwardNames';

/** One frame for an engine to draw, chosen by its own clock, with its origin at (x, y). */
export interface Shot {
  readonly animation: number;
  readonly name: string;
  readonly time: number;
  readonly mirrored: boolean;
  readonly x: number;
  readonly y: number;
}

export interface Trial {
  readonly title: string;
  readonly source: CodeSource;
  readonly pages: PNG[];
  readonly shots: Shot[];
  /** The shots on black. */
  readonly expected: PNG;
}

const PAGE = { width: 80, height: 64 };
const SPACE = 40;
const COLUMNS = 20;
const GRID = { left: 1, top: 1, width: 11, height: 14, gapX: 2, gapY: 2 };

export function trials(): Trial[] {
  const random = new Random(1);
  const cells = [0, 1, 4, 6, 9, 17].map((index) => ({
    x: 1 + (index % 6) * 13,
    y: 1 + Math.floor(index / 6) * 16,
    width: 11,
    height: 14,
    page: 0,
    origin: { x: 3, y: 14 },
  }));
  const loose = cells.map((cell, index) => ({
    ...cell,
    width: 5 + index,
    height: 14 - index,
    origin: { x: random.integer(14) - 3, y: random.integer(16) },
    duration: [40, 70, undefined][index % 3],
  }));
  const rotations = [90, 180, 270, undefined, 270, 90] as const;
  const turned = loose.map((frame, index) => ({ ...frame, rotation: rotations[index] }));
  const paged = (frames: Frame[]) => frames.map((frame, index) => ({ ...frame, page: index % 2 }));
  const varied = loose.map((frame) => ({ ...frame, width: 11, height: 14 }));
  const strip = cells.map((cell, index) => ({ ...cell, x: 1 + index * 13, y: 17, duration: 70 }));
  const blank = { x: 0, y: 0, width: 0, height: 0, page: 0, origin: { x: 0, y: 0 } };
  const blanks = [blank, { ...blank, x: 79, y: 20, height: 9, rotation: 90 as const }];
  return [
    trial('rectangles', loose),
    trial('grid', cells, { grid: GRID }),
    trial(
      'grid at 70 ms',
      cells.map((cell) => ({ ...cell, duration: 70 })),
      { grid: GRID },
    ),
    trial('grid with its own origins', varied, { grid: GRID }),
    trial('timed steps', loose, {
      timings: [
        [30, 200, 50, 50, 90, 20, 60],
        [80, 25],
      ],
    }),
    trial('grid with timed steps', cells, {
      grid: GRID,
      timings: [
        [30, 200, 50, 50, 90, 20, 60],
        [80, 25],
      ],
    }),
    trial('grid at two speeds', cells, {
      grid: GRID,
      timings: [Array(7).fill(1000 / 12), [70, 70]],
    }),
    trial('rotation', turned),
    trial('pages', paged(loose)),
    trial('a strip, forwards and backwards', strip, {
      orders: [
        [0, 1, 2, 3, 4, 5],
        [5, 4, 3],
      ],
    }),
    trial('blank frames', [...blanks, ...loose.slice(2)]),
    trial(
      'a strip, turns, pages and blank frames',
      [...strip.slice(0, 3), ...paged(turned).slice(0, 3), blank],
      {
        orders: [
          [0, 1, 2],
          [3, 4, 6, 5],
        ],
      },
    ),
    trial('rotation, pages and awkward names', paged(turned), {
      name: '2 “héro” */\n',
      files: ["it's #1, 100%.png", 'é 😀.png'],
      names: AWKWARD_NAMES,
    }),
  ];
}

function trial(
  title: string,
  frames: Frame[],
  {
    name = 'hero',
    files = ['hero.png', 'more.png'],
    names = ['run', 'fall'],
    grid = undefined,
    timings = [] as number[][],
    orders = [[0, 1, 2, 3, 4, 5, 1]],
  } = {},
): Trial {
  const animations = names.map((name, index) => ({
    name,
    frames: orders[index] ?? [index % 6, (index + 3) % 6],
    durations: timings[index],
  }));
  const images = files.map((name) => ({ name, ...PAGE }));
  const source = { name, images, sheet: { frames, animations }, grid };
  const pages = files.map((_, page) => noise(page));

  const poses = toListing(source).animations.flatMap(({ name }, animation) => {
    const frames = animations[animation].frames.map((index, step) => {
      const frame = source.sheet.frames[index];
      return { ...frame, duration: timings[animation]?.[step] ?? frame.duration ?? 100 };
    });
    const total = frames.reduce((sum, { duration }) => sum + duration, 0);
    let end = 0;
    // Early in each frame, and late in it on the second time round.
    return frames.flatMap((frame) => [
      { frame, animation, name, time: end + 3, mirrored: false },
      { frame, animation, name, time: total + (end += frame.duration) - 3, mirrored: true },
    ]);
  });
  const expected = new PNG({
    width: COLUMNS * SPACE,
    height: Math.ceil(poses.length / COLUMNS) * SPACE,
  });
  expected.data.fill(Buffer.from([0, 0, 0, 255]));
  const shots = poses.map(({ frame, ...pose }, index) => {
    const x = ((index % COLUMNS) + 0.5) * SPACE;
    const y = (Math.floor(index / COLUMNS) + 0.5) * SPACE;
    paint(expected, pages[frame.page], frame, { ...pose, x, y });
    return { ...pose, x, y };
  });
  return { title, source, pages, shots, expected };
}

/** No two pixels alike, so a wrong turn, flip or offset cannot pass. One in eight is clear. */
function noise(seed: number): PNG {
  const random = new Random(seed);
  const page = new PNG(PAGE);
  for (let offset = 0; offset < page.data.length; offset += 4) {
    if (random.integer(8) > 0) page.data.writeUInt32BE(random.integer(2 ** 24) * 256 + 255, offset);
  }
  return page;
}

function paint(picture: PNG, page: PNG, frame: Frame, shot: Shot): void {
  const { width, height } = uprightSize(frame);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const [storedX, storedY] = {
        0: [x, y],
        90: [height - 1 - y, x],
        180: [width - 1 - x, height - 1 - y],
        270: [y, width - 1 - x],
      }[frame.rotation ?? 0];
      const colour = page.data.readUInt32BE(
        4 * ((frame.y + storedY) * page.width + frame.x + storedX),
      );
      const toX = shot.x + (shot.mirrored ? frame.origin.x - 1 - x : x - frame.origin.x);
      const toY = shot.y + y - frame.origin.y;
      if (colour !== 0) picture.data.writeUInt32BE(colour, 4 * (toY * picture.width + toX));
    }
  }
}
