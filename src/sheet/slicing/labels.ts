import { area, type Rectangle, sharedArea } from '../../domain/geometry';
import type { Pixels } from '../pixels';
import type { Background } from './background';
import { BoxIndex } from './BoxIndex';
import { type Island, massOf, typical } from './islands';
import { isPlain, readBox, sampleInk } from './pen';
import { findPlaques } from './plaques';
import { commonestColour } from './sampling';
import { groupBy, sum } from './statistics';
import { chain, type Line, SHORTEST_LETTER } from './writing';

/** The ids of the islands that are labels and credits rather than sprites. */
export function findLabels(
  pixels: Pixels,
  islands: readonly Island[],
  ground: Background,
): Set<number> {
  const plaques = findPlaques(pixels, islands, ground);
  const rest = islands.filter((island) => !plaques.includes(island));
  // A packed atlas has no room for labels: its words are frames.
  const isPacked = ground.colours.length === 0 && sum(rest.map(area)) > 0.65 * area(pixels);
  const lines = isPacked || rest.length === 0 ? [] : findLines(pixels, rest, ground);
  const index = new BoxIndex(64, lines.length + plaques.length > 0 ? islands : []);
  const labels = [
    ...plaques.flatMap((plaque) => index.near(plaque, 0).filter((other) => liesIn(other, plaque))),
    ...lines.flatMap((line) => withMarks(line, index.near(line.box, line.box.height))),
  ];
  const ids = new Set(labels.map(({ id }) => id));
  return ids.size < islands.length ? ids : new Set();
}

function findLines(pixels: Pixels, islands: readonly Island[], ground: Background): Line[] {
  const usual = typical(islands, ({ height }) => height);
  const marks = islands.filter((island) => {
    const { width, height, mass, runs } = island;
    if (height < SHORTEST_LETTER || height > Math.max(24, usual / 3)) return false;
    if (height < 0.8 * usual) return isPlain(pixels, island, ground, 2);
    return (
      (width > 2 * height || mass / runs < 4 + height / 4) && isPlain(pixels, island, ground, 1)
    );
  });
  // Most chains of specks are told by their few runs and their emptiness, without reading them.
  const isText = ({ box, letters }: Line): boolean =>
    (sum(letters.map(({ runs }) => runs)) > 2.2 * box.height || box.mass > 0.6 * area(box)) &&
    readBox(pixels, box, ground).some((line) => area(line.box) >= 0.58 * area(box));
  let lines = chain(marks).filter(isText);
  // Where the sprites themselves are strokes, as in a font, only smaller writing is a label.
  const isMuch = massOf(lines.map(({ box }) => box)) > 0.25 * massOf(islands);
  lines = lines.filter(({ box }) => !isMuch || box.height < Math.min(0.8 * usual, 16));
  if (lines.length === 0) return [];

  // In a colour that is mostly not writing, a short word is specks that fell into a row. In one
  // that is, a lone mark of the letters' height is a letter or a number too.
  const written = new Set(lines.flatMap(({ letters }) => letters));
  const isWritten = (mark: Island): boolean => written.has(mark);
  const pen = (mark: Island): number => commonestColour(sampleInk(pixels, mark));
  const mostlyWritten = (key: (mark: Island) => number): Island[] =>
    groupBy(marks, key)
      .filter((all) => massOf(all.filter(isWritten)) >= 0.4 * massOf(all))
      .flat();
  const inFont = new Set(mostlyWritten((mark) => pen(mark) & 0x808080));
  const isSure = ({ box, letters }: Line): boolean =>
    ground.tolerance > 0 || box.width > 6 * box.height || letters.some((each) => inFont.has(each));
  const lone = mostlyWritten((mark) => pen(mark) * 4096 + mark.height).filter(
    (mark) => !isWritten(mark) && inFont.has(mark),
  );
  return [...lines.filter(isSure), ...lone.map((box) => ({ box, letters: [box] }))];
}

/** A line with its dots and commas; or nothing, where it is a detail within a sprite. */
function withMarks({ box, letters }: Line, near: readonly Island[]): Island[] {
  const isSprite = ({ height, mass }: Island): boolean =>
    height > 1.5 * box.height && mass > 4 * box.mass;
  if (near.some((other) => liesIn(box, other) && isSprite(other))) return [];
  const isMark = ({ y, height, mass }: Island): boolean =>
    y >= box.y - box.height / 2 &&
    y + height <= box.y + 1.5 * box.height &&
    height <= box.height + 1 &&
    mass <= box.height ** 2;
  return [...letters, ...near.filter(isMark)];
}

function liesIn(inner: Rectangle, outer: Rectangle): boolean {
  return sharedArea(inner, outer) > 0.5 * area(inner);
}
