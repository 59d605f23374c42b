// Fits the scorer's weights, and writes them. docs/slicing.md gives the method.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type KnownSheet, readSheets } from '../../bench/sheets/readSheets';
import { scorer, trueInk } from '../../bench/sheets/score';
import type { Size } from '../../src/domain/geometry';
import { findArt } from '../../src/sheet/slicing/art';
import { findBackground, removeBackground } from '../../src/sheet/slicing/background';
import { rank } from '../../src/sheet/slicing/rank';
import { Runs } from '../../src/sheet/slicing/Runs';
import { WEIGHTS } from '../../src/sheet/slicing/weights';
import { root } from '../lib/paths.mjs';
import { type Example, fitWeights } from './fitWeights';
import { makeSheets } from './makeSheets';

const MADE_SHEETS = 5000;
/** A real sheet counts for as much as this many made ones. */
const REAL_SHARE = 16;

function exampleOf({ pixels, truth }: KnownSheet, share: number): Example {
  const score = scorer(truth, trueInk(pixels, truth));
  const background = findBackground(pixels, truth.background === 'opaque' ? undefined : []);
  removeBackground(pixels, background);
  const sizes = new Set(truth.frames.map(({ width, height }) => `${width} ${height}`));
  const isRight = ({ width, height }: Size) => sizes.has(`${width} ${height}`);
  const proposals = rank(findArt(pixels, Runs.ofInk(pixels), background)).map(
    ({ proposal, traits }) => {
      const boxes = proposal.flatMap((finding) => finding.boxes);
      const cells = proposal.flatMap((finding) => (finding.grid ? finding.boxes : []));
      const right = boxes.filter(isRight).length / boxes.length;
      // A wrong cell makes the sprite jump about, and one method is plainer than several.
      const flaws = cells.filter((cell) => !isRight(cell)).length / boxes.length + traits.mixed;
      return { traits, quality: score(boxes) * (1 + 0.12 * right) - 0.03 * flaws };
    },
  );
  return { share, proposals };
}

const real = process.argv.slice(2).flatMap(readSheets);
const examples = [
  ...Array.from(makeSheets(MADE_SHEETS, real), (sheet) => exampleOf(sheet, 1)),
  ...real.map((sheet) => exampleOf(sheet, REAL_SHARE)),
];
const names = Object.keys(WEIGHTS);
const lines = fitWeights(examples, names).map(
  (weight, at) => `  ${names[at]}: ${Number(weight.toFixed(1))},\n`,
);
const heading =
  '// `npm run fit:slicing` writes this file. docs/slicing.md says what each trait is.';
writeFileSync(
  join(root, 'src/sheet/slicing/weights.ts'),
  `${heading}\nexport const WEIGHTS = {\n${lines.join('')}};\n`,
);
console.log(lines.join(''));
