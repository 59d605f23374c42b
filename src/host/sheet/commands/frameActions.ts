import * as correcting from '../../../sheet/document/correcting';
import { NO_CORRECTIONS, type Corrections } from '../../../sheet/document/corrections';
import { LIMITS } from '../../../sheet/limits';
import { pickFrame } from '../../../sheet/stage/picking';
import { askNumbers, askText } from '../../prompts';
import { erase } from '../documents/erase';
import type { ActionContext, SheetActions } from './SheetAction';
import type { Target } from './SheetView';

const RECTANGLE = ['x', 'y', 'width', 'height'] as const;

type Names = `sheet.${
  | 'pickFrame'
  | 'clearPicks'
  | `${'draw' | 'adjust' | 'split'}Frame`
  | `${'merge' | 'remove' | 'restore' | 'reset' | 'detect'}Frames`
  | `${'set' | 'detect' | 'erase'}Background`
  | 'setGrid'
  | 'forgetFlagged'
  | 'reset'
  | 'undo'}`;

/** The commands that put right what detection got wrong. */
export function frameActions({ clearPreview }: ActionContext): SheetActions<Names> {
  return {
    'sheet.pickFrame': {
      ask: () => askNumbers('Select which frame?', ['frame'], '0'),
      run: ({ frame, style, from }, { document, view }) => {
        for (const index of [frame, from ?? frame]) document.sheet.frameAt(index);
        const old = view.getPicks();
        const start = from === undefined || old.at(-1) === from ? old : [...old, from];
        const picks = pickFrame(start, frame, style);
        if (picks.length > LIMITS.frames)
          throw new Error(`At most ${LIMITS.frames} frames can be selected.`);
        view.setPicks(picks);
      },
    },
    'sheet.clearPicks': {
      run: (_, target) =>
        target.view.getPicks().length > 0 ? target.view.setPicks([]) : clearPreview(target, 'all'),
    },
    'sheet.drawFrame': {
      ask: () => askNumbers('The new frame: x, y, width, height', RECTANGLE, '241 0 14 16'),
      run: (place, target) =>
        makeFrames('Draw Frame', correcting.drawFrame(target.document.sheet, place), target),
    },
    'sheet.adjustFrame': {
      ask: () =>
        askNumbers(
          'The frame, and its x, y, width, height',
          ['frame', ...RECTANGLE],
          '3 241 0 14 16',
        ),
      run: async ({ frame, ...change }, target) => {
        const { document, view } = target;
        const [before, picks] = [document.sheet, view.getPicks()];
        const corrections = correcting.adjustFrame(before, frame, change);
        await document.edit('Adjust Frame', corrections);
        // The frame may have moved too far to be found again by its place.
        const [adjusted = frame] = madeSince(before.corrections, target);
        const follow = (index: number): number[] | number =>
          index === frame ? adjusted : (document.sheet.indexOf(before.refTo(index)) ?? []);
        if (picks.includes(frame)) view.keepPicks(picks.flatMap(follow));
      },
    },
    'sheet.splitFrame': {
      run: ({ frame, ...split }, target) => {
        const [index, ...others] = new Set(frame === undefined ? target.view.getPicks() : [frame]);
        if (index === undefined || others.length > 0) throw new Error('Select one frame to split.');
        return makeFrames(
          'Split Frame',
          correcting.splitFrame(target.document.sheet, index, split),
          target,
        );
      },
    },
    // Neither leaves a selection behind, or the next press would swallow what this one made. Both
    // clear it before the edit: afterwards, the user may have selected something else.
    'sheet.mergeFrames': {
      run: async ({ frames }, { document, view }) => {
        const merged = correcting.mergeFrames(document.sheet, frames ?? view.getPicks());
        view.setPicks([]);
        await document.edit('Merge Frames', merged);
      },
    },
    'sheet.removeFrames': {
      run: async ({ frames }, { document, view }) => {
        const removed = correcting.removeFrames(document.sheet, frames ?? view.getPicks());
        if (!frames) view.setPicks([]);
        await document.edit('Remove Frames', removed);
      },
    },
    'sheet.restoreFrames': {
      run: ({ removed }, { document }) => {
        const { sheet } = document;
        return document.edit(
          'Restore Frames',
          correcting.restoreFrames(sheet, removed ?? [...sheet.removed.keys()]),
        );
      },
    },
    'sheet.resetFrames': {
      run: ({ frames }, { document, view }) =>
        document.edit(
          'Reset Frames',
          correcting.resetFrames(document.sheet, frames ?? view.getPicks()),
        ),
    },
    'sheet.setGrid': {
      ask: (target) => {
        requireOnePage(target);
        return askNumbers("A cell's width and height", ['width', 'height'], '32 48');
      },
      run: (grid, target) => {
        requireOnePage(target);
        return change('Set Grid', { grid, cut: undefined }, target);
      },
    },
    'sheet.detectFrames': {
      run: (_, target) => change('Detect Frames', { grid: undefined, cut: undefined }, target),
    },
    'sheet.setBackground': {
      ask: async () => {
        const entry = await askText('The colours to remove, such as #00ff00; none keeps them all');
        return { colours: entry.split(/[\s,]+/).filter(Boolean) };
      },
      run: ({ colours }, target) =>
        change('Set Background', { background: [...new Set(colours)] }, target),
    },
    'sheet.detectBackground': {
      run: (_, target) =>
        change('Detect Background', { background: undefined, erased: [] }, target),
    },
    'sheet.eraseBackground': {
      ask: () => askNumbers('A pixel of the patch to erase: x, y', ['x', 'y'], '12 20'),
      run: (erasure, { document }) => erase(document, erasure),
    },
    'sheet.forgetFlagged': {
      run: async (_, target) => {
        await target.document.edit(
          'Forget Flagged',
          correcting.forgetFlagged(target.document.sheet),
        );
        clearPreview(target, 'flagged');
      },
    },
    'sheet.reset': { run: (_, { document }) => document.edit('Reset All', NO_CORRECTIONS) },
    'sheet.undo': { run: (_, { document }) => document.undo() },
  };
}

function change(label: string, changed: Partial<Corrections>, { document }: Target): Promise<void> {
  return document.edit(label, { ...document.sheet.corrections, ...changed });
}

async function makeFrames(label: string, corrections: Corrections, target: Target): Promise<void> {
  const before = target.document.sheet.corrections;
  await target.document.edit(label, corrections);
  target.view.pickNew(madeSince(before, target));
}

function madeSince({ edits }: Corrections, { document: { sheet } }: Target): number[] {
  const old = new Set(edits);
  const made = sheet.corrections.edits.filter((edit) => !old.has(edit));
  return made.flatMap(
    ({ frame, replaces }) => (frame && sheet.indexOf({ ...frame, name: replaces[0]?.name })) ?? [],
  );
}

function requireOnePage({ document }: Target): void {
  if (document.sheet.found.images.length > 1) throw new Error('A grid needs a sheet of one page.');
}
