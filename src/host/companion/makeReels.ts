import * as vscode from 'vscode';
import type { Assigned } from '../../domain/companion/matchAnimations';
import { POSES, type Pose } from '../../domain/companion/mood';
import { SMALL_PANDA, SMALL_PANDA_SIZE } from '../../domain/companion/pandaPoses';
import { poseSteps, thinOut } from '../../domain/companion/poseSteps';
import { typicalSize } from '../../domain/sprite/fitScale';
import { drawStrip } from '../../sheet/code/picture/drawStrip';
import { contrastFor } from '../../sheet/code/picture/svg';
import type { Reel, Reels } from '../../sheet/companion/drawPose';
import type { Pixels } from '../../sheet/pixels';
import { encodeStrip, pngUri } from '../dataUris';
import type { SheetDocument } from '../sheet/documents/SheetDocument';
import { decodeShownPage } from '../sheet/loading/cutSheet';

/** Enough for a line on a dense screen. Drawing more would hold up the host. */
const LARGEST = { width: 96, height: 48 };
const MOST_STEPS = 32;

/** Its file is a strip already, so the red panda needs no codec. */
export async function pandaReels(extensionUri: vscode.Uri): Promise<Reels> {
  const file = vscode.Uri.joinPath(extensionUri, 'media', 'companion.png');
  const png = pngUri(await vscode.workspace.fs.readFile(file));
  const stepsOf = poseSteps(SMALL_PANDA);
  return forEachPose((pose) => ({
    png,
    size: SMALL_PANDA_SIZE,
    cell: typicalSize(SMALL_PANDA.frames),
    shrink: 1,
    steps: stepsOf(pose).map(({ x, duration }) => ({ left: x, duration })),
  }));
}

export async function sheetReels(document: SheetDocument, assigned: Assigned): Promise<Reels> {
  const [stepsOf, { cut }] = [poseSteps(document.sheet, assigned), document.source];
  const pages: Pixels[] = [];
  return forEachPose(async (pose) => {
    const steps = thinOut(stepsOf(pose), MOST_STEPS);
    for (const { page } of steps) pages[page] ??= await decodeShownPage(cut, page);
    const strip = drawStrip(pages, steps, LARGEST, { isTrimmed: true });
    const { png, pixels, cell, shrink, stride } = await encodeStrip(strip);
    return {
      ...{ png, size: pixels, cell, shrink },
      steps: steps.map(({ duration }, at) => ({ left: at * stride, duration })),
      backdrop: (appearance) => contrastFor(pixels, appearance),
    };
  });
}

async function forEachPose(make: (pose: Pose) => Reel | Promise<Reel>): Promise<Reels> {
  const reels: Partial<Record<Pose, Reel>> = {};
  for (const pose of POSES) reels[pose] = await make(pose);
  return reels as Reels;
}
