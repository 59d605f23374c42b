import * as vscode from 'vscode';
import { liesWithin } from '../../domain/geometry';
import { CorrectedSheet } from '../../sheet/document/CorrectedSheet';
import type { FoundSheet } from '../../sheet/document/corrections';
import { isOwnAtlas, writeAtlas } from '../../sheet/exports/writeAtlas';
import { describeFileError } from '../fileErrors';
import { decodeText } from './decodeText';
import { stem } from './fileNames';
import type { ImageJobs } from './ImageJobs';
import type { OpenSheet } from './OpenSheet';
import { beside, exists, isFile, nameOf, writeFile } from './sheetFiles';
import { savedAtlasNames, type SheetStore } from './SheetStore';

export type Confirm = (question: string, yes: string) => Promise<void>;

function transparentName(image: string): string {
  return `${stem(image)}-transparent.png`;
}

/** The image that an engine must load to draw what the panel shows. */
export function imageForEngines({ background, source }: FoundSheet, name: string): string {
  return background.length > 0 || source === 'gif' ? transparentName(name) : name;
}

/** Writes each page as the panel shows it, and returns where the first went. */
export async function saveTransparentCopy(
  sheet: OpenSheet,
  imageJobs: ImageJobs,
  confirm: Confirm,
): Promise<vscode.Uri> {
  const { found } = sheet.history.getSheet();
  const targets = found.images.map(({ name }) => beside(sheet.uri, transparentName(name)));
  for (const target of targets) await confirmReplacing(target, confirm);
  const { job } = await sheet.refresh();
  for (const [page, target] of targets.entries()) {
    await writeFile(target, await imageJobs.encodePng(job.id, page));
  }
  return targets[0] ?? sheet.uri;
}

export async function saveAtlas(
  sheet: OpenSheet,
  sheetStore: SheetStore,
  imageJobs: ImageJobs,
  confirm: Confirm,
): Promise<vscode.Uri> {
  const corrected = withoutPreviewOutsideImage(sheet.history.getSheet());
  const { images, source, grid, background } = corrected.found;
  const [size] = images;
  if (!size || images.length > 1) {
    throw new Error('The sheet has several pages, and an Aseprite atlas can hold only one.');
  }
  // The frames of a GIF lie side by side only in its transparent copy.
  const isAnimatedGif = source === 'gif';
  const image = beside(sheet.uri, isAnimatedGif ? transparentName(size.name) : size.name);
  const text = writeAtlas({
    image: nameOf(image),
    size,
    sheet: corrected,
    grid,
    background: isAnimatedGif ? [] : background,
  });
  const target = await chooseAtlasFile(image, confirm);
  if (isAnimatedGif) await saveTransparentCopy(sheet, imageJobs, confirm);
  const bytes = new TextEncoder().encode(text);
  const write = (): Promise<void> => writeFile(target, bytes);
  if (target.toString() === sheet.correctedFile) await sheet.overwriteSource(write);
  else if (isAnimatedGif || source === 'savedAtlas') await write();
  else await sheetStore.writeAtlas(target, bytes);
  return target;
}

function withoutPreviewOutsideImage(sheet: CorrectedSheet): CorrectedSheet {
  const { found, corrections } = sheet;
  const preview = corrections.preview.filter((rectangle) => {
    const image = found.images[rectangle.page];
    return image && liesWithin(rectangle, image);
  });
  return new CorrectedSheet(found, { ...corrections, preview });
}

async function chooseAtlasFile(image: vscode.Uri, confirm: Confirm): Promise<vscode.Uri> {
  const [usualName, otherName] = savedAtlasNames(nameOf(image));
  const [usual, other] = [beside(image, usualName), beside(image, otherName)];
  // Once it is there, the second name is the one that opening the image finds.
  const target = (await exists(other)) ? other : usual;
  const reason = target === usual && (await exists(usual)) && (await reasonToKeep(usual));
  if (reason) {
    await confirm(reason, `Save as ${nameOf(other)}`);
    return other;
  }
  await confirmReplacing(target, confirm);
  return target;
}

/** Why an existing file should not be replaced. Undefined if Save Atlas wrote it. */
async function reasonToKeep(atlas: vscode.Uri): Promise<string | undefined> {
  try {
    if (isOwnAtlas(decodeText(await vscode.workspace.fs.readFile(atlas)))) return undefined;
    return `${nameOf(atlas)} was written by another program, which may need it.`;
  } catch (error) {
    return `${nameOf(atlas)} cannot be read (${describeFileError(error)}).`;
  }
}

/** A folder cannot be replaced, so there is no question: the write fails and says why. */
async function confirmReplacing(target: vscode.Uri, confirm: Confirm): Promise<void> {
  if (await isFile(target)) {
    await confirm(`${nameOf(target)} exists already. Replace it?`, 'Replace');
  }
}
