import { count } from '../../../domain/text';
import { checkPlace } from '../../../sheet/document/correcting';
import type { CorrectedSheet } from '../../../sheet/document/CorrectedSheet';
import { describeRectangle, keyOf, type Place } from '../../../sheet/document/corrections';
import { cutAt, cutsOf, describeCut, indexOfCut } from '../../../sheet/document/cuts';
import { selectedRegion } from '../../../sheet/document/region';
import {
  fitToSheet,
  framesOfRegion,
  playedIn,
  replaceRegion,
} from '../../../sheet/document/replaceRegion';
import { takeCut } from '../../../sheet/document/takeCut';
import { askChoice, askNumbers } from '../../prompts';
import { cutsOfRegion } from '../loading/cutSheet';
import type { SheetActions } from './SheetAction';
import type { Target } from './SheetView';

/** The commands that take another of the slicer's cuts, of the sheet or of a part of it. */
export function cutActions(): SheetActions<`sheet.${'useCut' | 'cutRegion'}`> {
  /** The region that was cut last, until the sheet changes again. */
  const lastRegions = new WeakMap<CorrectedSheet, string>();
  return {
    'sheet.useCut': {
      ask: ({ document }) => {
        const { found } = document.sheet;
        const cuts = cutsOf(found);
        cutAt(cuts, 0);
        const inUse = indexOfCut(cuts, found.frames);
        const choices = cuts.map((cut, index) => ({
          label: describeCut(cut),
          description: index === inUse ? 'in use' : '',
          value: { index },
        }));
        return askChoice('Use which cut?', choices);
      },
      run: async ({ index }, { document }) => {
        await document.edit('Use Cut', takeCut(document.sheet, index), { keepsRectangles: true });
        if (index === 0) document.confirmCut();
      },
    },
    'sheet.cutRegion': {
      ask: async (target) =>
        regionOf(target) ??
        askNumbers('The region: x, y, width, height', ['x', 'y', 'width', 'height'], '0 64 256 64'),
      run: async ({ cell, index, ...rectangle }, target) => {
        const { document, view } = target;
        const { sheet, source } = document;
        const region = checkRegion(rectangle, target);
        const cuts = fitToSheet(sheet, region, await cutsOfRegion(source.cut, region, cell));
        if (cuts.length === 0)
          throw new Error(`There is nothing to cut in ${describeRectangle(region)}.`);
        const there = framesOfRegion(sheet, region).map((each) => sheet.frameAt(each));
        const inUse = indexOfCut(cuts, there);
        const goesOn = inUse === 0 || lastRegions.get(sheet) === keyOf(region);
        const next = index ?? (goesOn ? (inUse + 1) % cuts.length : 0);
        const cut = cutAt(cuts, next);
        if (next !== inUse)
          await document.edit('Cut Region', replaceRegion(sheet, region, cut.frames));
        lastRegions.set(document.sheet, keyOf(region));
        view.pickRegion?.(framesOfRegion(document.sheet, region), region);
        const result =
          cuts.length > 1
            ? `Cut ${next + 1} of ${cuts.length}: ${describeCut(cut)}. Repeat for the next.`
            : `Cut into ${describeCut(cut)}.${cell ? '' : ' No other cut is known.'}`;
        const played = playedIn(sheet, region).length;
        const kept = ` Kept ${count(played, 'frame')} that your animations play.`;
        view.showNotice(played > 0 ? result + kept : result);
      },
    },
  };
}

function regionOf({ document, view }: Target): Place | undefined {
  return selectedRegion(document.sheet, view.getPicks(), view.getArea?.());
}

/** Without a rectangle, what is selected. */
function checkRegion(given: Partial<Place> & Pick<Place, 'page'>, target: Target): Place {
  const { x, y, width, height, page } = given;
  const isWhole = x !== undefined && y !== undefined && width && height;
  if (!isWhole && (x ?? y ?? width ?? height) !== undefined) {
    throw new Error('A region needs all of x, y, width and height.');
  }
  const region = isWhole ? { x, y, width, height, page } : regionOf(target);
  if (!region) throw new Error('Select frames of one page, or drag out an area, to cut.');
  checkPlace(target.document.sheet.found, region);
  return region;
}
