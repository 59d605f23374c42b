import type { Size } from '../../domain/geometry';
import { typicalSize } from '../../domain/sprite/fitScale';
import { MODE_FACTS } from '../../domain/sprite/mode';
import { stepsOf } from '../../domain/sprite/Sheet';
import {
  MASCOT_PICTURES,
  type SheetView,
  type SpriteState,
  type SpriteView,
} from '../../protocol/sprite';
import { placeOf } from '../../sheet/document/corrections';
import type { FoundSheet } from '../../sheet/FoundSheet';
import { nameOf } from '../sheet/sheetFiles';
import type { Playback } from './Playback';
import type { PlayingSheet } from './PlayingSheet';

const MOST_FLAGS_SHOWN = 3;

/** Worked out once for each cut of an image, and not on each edit. */
const cuts = new WeakMap<FoundSheet, { id: number; typical: Size }>();
let lastId = MASCOT_PICTURES;

export function factsOf(found: FoundSheet): { id: number; typical: Size } {
  const facts = cuts.get(found) ?? {
    id: found.source === 'mascot' ? MASCOT_PICTURES : ++lastId,
    typical: typicalSize(found.frames),
  };
  cuts.set(found, facts);
  return facts;
}

function flagsOf(playing: PlayingSheet): string[] {
  const { sheet, previewFlags } = playing.getStaged();
  return [...sheet.flags, ...previewFlags].map(({ text }) => text);
}

export function stateOf(playing: PlayingSheet, playback: Playback): SpriteState {
  const [staged, mode] = [playing.getStaged(), playback.getMode()];
  const fileProblem = playing.document?.problems.file;
  return {
    mode,
    paused: playback.isPaused(),
    animation: staged.playing(mode).animation.name,
    frames: staged.frames.map(placeOf),
    animations: staged.animations.map(({ name, frames }) => ({ name, frames: [...frames] })),
    flags: [...(fileProblem ? [fileProblem] : []), ...flagsOf(playing)],
  };
}

export function viewOf(playing: PlayingSheet, playback: Playback): SpriteView {
  const [staged, mode] = [playing.getStaged(), playback.getMode()];
  const { animation, pose } = staged.playing(mode);
  const steps = stepsOf(staged, animation);
  const { id, typical } = factsOf(staged.sheet.found);
  const isRestoring = playing.hasSheet() && !playing.document && !playing.restoreProblem;
  return {
    ...playback.look,
    mode,
    paused: playback.isPaused(),
    animation: animation.name,
    animations: staged.animations.map(({ name, frames }) => ({ name, length: frames.length })),
    onStage: MODE_FACTS[mode].showsOnePose ? steps.slice(pose, pose + 1) : steps,
    typical,
    faces: playing.getFaces(),
    pictures: isRestoring ? undefined : id,
    sheet: sheetViewOf(playing),
  };
}

function sheetViewOf(playing: PlayingSheet): SheetView | undefined {
  const { uri, document, restoreProblem } = playing;
  if (!uri) return undefined;
  const { source, ...others } = document?.problems ?? {};
  const all = [
    restoreProblem,
    source && `${source} The last good picture plays on.`,
    ...Object.values(others),
    ...flagsOf(playing),
  ];
  const flags = all.filter((text) => typeof text === 'string');
  const more = flags.length - MOST_FLAGS_SHOWN;
  return {
    name: nameOf(uri),
    frameCount: document?.sheet.frames.length ?? 0,
    isUnsaved: document?.isUnsaved() ?? false,
    isUnsure: document?.isUnsureOfCut() ?? false,
    flags: more > 1 ? [...flags.slice(0, MOST_FLAGS_SHOWN), `And ${more} more.`] : flags,
  };
}
