import { durationsOf } from '../../../domain/sprite/Sheet';
import type { SheetResult } from '../../../protocol/sheet';
import { placeOf } from '../../../sheet/document/corrections';
import { cutsOf } from '../../../sheet/document/cuts';
import { isLayerShown } from '../../../sheet/layers';
import type { SheetDocument } from '../documents/SheetDocument';

export function describeSheet(document: SheetDocument): SheetResult {
  const { sheet } = document;
  return {
    frames: sheet.frames.map(placeOf),
    animations: sheet.listed.map((animation) => ({
      name: animation.name,
      frames: [...animation.frames],
      durations: durationsOf(sheet, animation),
    })),
    cuts: cutsOf(sheet.found).map(({ frames }) => ({
      frames: frames.map(({ x, y, width, height }) => ({ x, y, width, height })),
    })),
    layers: (sheet.found.layers ?? []).map((layer) => ({
      path: layer.path,
      shown: isLayerShown(layer, sheet.corrections.layers),
    })),
    removed: sheet.removed.map(placeOf),
    flags: [...document.listProblems(), ...sheet.flags.map(({ text }) => text)],
    unsaved: document.isUnsaved(),
  };
}
