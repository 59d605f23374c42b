// What a button and its key do to the selection, with the label that says so.

import type { Size } from '../../../domain/geometry';
import { count } from '../../../domain/text';
import { selectedRegion } from '../../../sheet/document/region';
import type { EditorState } from './EditorState';
import { describeFrames } from './selecting';
import * as edits from './steps';

export interface Action {
  readonly label: string;
  /** Absent while there is nothing to act on. */
  readonly run?: () => void;
}

export type ActionOf = (state: EditorState) => Action;

/** The selection goes at once, so that a second press finds nothing to act on. */
function usingUp(state: EditorState, verb: string, command: 'merge' | 'remove' | 'reset'): Action {
  const frames = [...state.selected];
  return {
    label: `${verb} ${describeFrames(frames)}`,
    run: () => {
      state.run(`sheet.${command}Frames`, { frames });
      state.select([]);
    },
  };
}

export const merge: ActionOf = (state) =>
  state.selected.length > 1 ? usingUp(state, 'Merge', 'merge') : { label: 'Merge' };

export const remove: ActionOf = (state) =>
  state.selected.length > 0 ? usingUp(state, 'Remove', 'remove') : { label: 'Remove' };

export const reset: ActionOf = (state) =>
  state.selected.some((index) => state.sheet.isCorrected(index))
    ? usingUp(state, 'Reset', 'reset')
    : { label: 'Reset' };

export function split(state: EditorState, parts?: { columns: number; rows: number }): Action {
  const frame = state.only?.index;
  if (frame === undefined) return { label: 'Split' };
  return {
    label: `Split frame ${frame}${parts ? ` into ${parts.columns * parts.rows}` : ''}`,
    run: () => {
      state.run('sheet.splitFrame', { frame, ...parts });
      state.select([]);
    },
  };
}

/** The region stays selected, so that a second press takes its next cut. */
export function cutRegion(state: EditorState, cell?: Size): Action {
  const hasRegion = state.area !== undefined || state.selected.length > 0;
  const run = (): void =>
    state.run('sheet.cutRegion', {
      ...selectedRegion(state.sheet, state.selected, state.area),
      cell,
    });
  return { label: 'Cut region', run: hasRegion ? run : undefined };
}

export const restore: ActionOf = (state) => {
  const { selectedRemoved: position, sheet } = state;
  if (sheet.removed.length === 0) return { label: 'Restore' };
  const removed = position === undefined ? [...sheet.removed.keys()] : [position];
  return {
    label: `Restore ${position === undefined ? count(removed.length, 'removed frame') : 'this frame'}`,
    run: () => state.run('sheet.restoreFrames', { removed }),
  };
};

export const deleteAnimation: ActionOf = (state) => {
  const { name, kind } = state.animation;
  if (kind === 'automatic') return { label: 'A detected row cannot be deleted' };
  return {
    label: `Delete “${name}”`,
    run: () => state.run('sheet.deleteAnimation', { animation: name }),
  };
};

export const addSteps: ActionOf = (state) => {
  const { selected, steps } = state;
  if (selected.length === 0) return { label: 'Add frames' };
  return {
    label: `Add ${describeFrames(selected)}`,
    run: () => state.setSteps(edits.appended(steps, selected), Infinity),
  };
};

function stepAction(
  state: EditorState,
  label: string,
  isPossible: boolean,
  steps: () => readonly edits.StripStep[],
  at?: number,
): Action {
  return { label, run: isPossible ? () => state.setSteps(steps(), at) : undefined };
}

export function moveStep(state: EditorState, by: 1 | -1): Action {
  const { steps, step } = state;
  const label = `Move step ${step + 1} ${by < 0 ? 'earlier' : 'later'}`;
  const to = step + by;
  return stepAction(state, label, to in steps, () => edits.moved(steps, step, to), to);
}

export const repeatStep: ActionOf = (state) => {
  const { steps, step } = state;
  const label = `Repeat step ${step + 1}`;
  return stepAction(state, label, step in steps, () => edits.repeated(steps, step), step + 1);
};

export const removeStep: ActionOf = (state) => {
  const { steps, step } = state;
  const label = `Remove step ${step + 1}`;
  return stepAction(state, label, steps.length > 1, () => steps.toSpliced(step, 1));
};

export const reverse: ActionOf = (state) =>
  stepAction(state, 'Reverse', state.steps.length > 1, () => edits.reversed(state.steps));

export const pingPong: ActionOf = (state) =>
  stepAction(state, 'Ping-pong', state.steps.length > 2, () =>
    edits.withPingPongToggled(state.steps),
  );
