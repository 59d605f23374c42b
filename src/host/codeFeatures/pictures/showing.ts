// What thumbnails and hovers agree on.

import * as vscode from 'vscode';
import { framesOf, Reels, type Reel } from '../../../sheet/code/picture/reels';
import type { Look } from '../../../sheet/code/picture/svg';
import type { FoundRectangle } from '../../../sheet/code/Reading';
import type { Pixels } from '../../../sheet/pixels';
import { inkBounds } from '../../../sheet/slicing/inkBounds';
import type { LocatedPlace, SourceFile } from '../SourceFile';
import { MOST_STEPS } from './drawPictures';

const reels = new WeakMap<SourceFile, Reels<LocatedPlace>>();

export function reelsOf(file: SourceFile): Reels<LocatedPlace> {
  const known = reels.get(file) ?? new Reels(file.places);
  reels.set(file, known);
  return known;
}

export function readLook(): Look {
  const { kind } = vscode.window.activeColorTheme;
  return {
    isDark: kind === vscode.ColorThemeKind.Dark || kind === vscode.ColorThemeKind.HighContrast,
    reduceMotion: vscode.workspace.getConfiguration('workbench').get('reduceMotion', 'auto'),
  };
}

/** The frames that a picture plays. A grid's unused cells would make it blink. */
export function stepsOf(reel: Reel<LocatedPlace>, image: Pixels, look: Look): FoundRectangle[] {
  const { grid } = reel.places[0];
  const [frames, most] = [framesOf(reel), look.reduceMotion === 'on' ? 1 : MOST_STEPS];
  const steps: FoundRectangle[] = [];
  for (const frame of frames) {
    if (grid && !grid.indexes && !inkBounds(image, frame)) continue;
    if (steps.push(frame) === most) break;
  }
  return steps.length > 0 ? steps : frames.slice(0, 1);
}
