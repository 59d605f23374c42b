import { MODE_FACTS, type Mode } from '../../domain/sprite/mode';
import type { SheetView, SpriteState, SpriteView } from '../../protocol/sprite';
import type { CorrectedSheet } from '../../sheet/document/CorrectedSheet';
import type { OpenSheet } from '../sheet/OpenSheet';
import { nameOf } from '../sheet/sheetFiles';
import type { Playback } from './Playback';

function framesOnStage(sheet: CorrectedSheet, mode: Mode): readonly number[] {
  const { animation, pose } = sheet.playing(mode);
  return MODE_FACTS[mode].showsOnePose ? animation.frames.slice(pose, pose + 1) : animation.frames;
}

export function stateOf(sheet: CorrectedSheet, mode: Mode, playback: Playback): SpriteState {
  return {
    mode,
    paused: playback.isPaused(),
    animation: sheet.playing(mode).animation.name,
    frames: sheet.frames.map(({ x, y, width, height, page }) => ({ x, y, width, height, page })),
    animations: sheet.animations.map(({ name, frames }) => ({ name, frames: [...frames] })),
    flags: sheet.flags.map(({ text }) => text),
  };
}

export function viewOf(
  sheet: CorrectedSheet,
  mode: Mode,
  playback: Playback,
  open: OpenSheet | undefined,
): SpriteView {
  return {
    ...playback.look,
    mode,
    paused: playback.isPaused(),
    animation: sheet.playing(mode).animation.name,
    frames: sheet.frames,
    animations: sheet.animations,
    onStage: framesOnStage(sheet, mode),
    faces: sheet.corrections.faces,
    sheet: open && sheetViewOf(open, mode),
  };
}

function sheetViewOf(open: OpenSheet, mode: Mode): SheetView {
  const sheet = open.history.getSheet();
  const { source, images, grid, background } = sheet.found;
  const { animation } = sheet.playing(mode);
  return {
    ...{ source, images, grid, background },
    name: nameOf(open.uri),
    job: open.getJob()?.id,
    frameCount: sheet.edited.frames.length,
    picks: sheet.picks[mode]?.frames ?? [],
    preview: sheet.preview?.frames ?? [],
    flags: sheet.flags,
    isOwnAnimation: sheet.corrections.animations.some(({ name }) => name === animation.name),
    hasOwnGrid: sheet.corrections.grid !== undefined,
    hasOwnBackground: sheet.corrections.background !== undefined,
    canUndo: open.history.peekUndo() !== undefined,
  };
}
