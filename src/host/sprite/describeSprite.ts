import type { CorrectedSheet } from '../../domain/sheet/editing/CorrectedSheet';
import { showsOnePose, type Mode } from '../../domain/sprite/mode';
import type { SheetView, SpriteState, SpriteView } from '../../protocol';
import type { OpenSheet } from '../sheet/OpenSheet';
import { nameOf } from '../sheet/sheetFiles';
import type { Playback } from './Playback';

export function framesOnStage(sheet: CorrectedSheet, mode: Mode): readonly number[] {
  const { animation, pose } = sheet.playing(mode);
  return showsOnePose(mode) ? animation.frames.slice(pose, pose + 1) : animation.frames;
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
    faces: sheet.notes.faces,
    sheet: open && sheetViewOf(open, mode),
  };
}

function sheetViewOf(open: OpenSheet, mode: Mode): SheetView {
  const sheet = open.editor.getSheet();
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
    isOwnAnimation: sheet.notes.animations.some(({ name }) => name === animation.name),
    hasOwnGrid: sheet.notes.grid !== undefined,
    hasOwnBackground: sheet.notes.background !== undefined,
    canUndo: open.editor.peekUndo() !== undefined,
  };
}
