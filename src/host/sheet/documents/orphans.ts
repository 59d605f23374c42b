// Finds the corrections of an image that was renamed or moved while Sidecade was not looking.

import * as vscode from 'vscode';
import { NO_CORRECTIONS } from '../../../sheet/document/corrections';
import { FrameFinder } from '../../../sheet/document/FrameFinder';
import { isStampOf } from '../../../sheet/document/imageStamp';
import { cutSheet, type Cut } from '../loading/cutSheet';
import { readSheetFiles } from '../loading/readSheetFiles';
import { beside, exists, findInWorkspace, nameOf } from '../sheetFiles';
import { CorrectionsFile, ENDING } from './CorrectionsFile';
import type { Unsaved, UnsavedWork } from './UnsavedWork';

const MOST_FILES = 500;

export interface Orphan {
  readonly owner: vscode.Uri;
  readonly work: Unsaved;
  /** Otherwise there is a file of that name, which may be another image by now. */
  readonly isGone: boolean;
}

/** The unsaved and saved corrections of the images in `uri`'s folder, and of those that are gone. */
export async function listOrphans(uri: vscode.Uri, unsavedWork: UnsavedWork): Promise<Orphan[]> {
  const [near, far] = await Promise.all([
    vscode.workspace.fs.readDirectory(beside(uri, '.')).then(undefined, () => []),
    findInWorkspace(`**/*${ENDING}`, MOST_FILES),
  ]);
  const files = [...near.map(([name]) => beside(uri, name)), ...far].filter(({ path }) =>
    path.endsWith(ENDING),
  );
  const owners = new Set([
    ...unsavedWork.owners(),
    ...files.map((file) => file.with({ path: file.path.slice(0, -ENDING.length) }).toString()),
  ]);
  const read = async (key: string): Promise<Orphan[]> => {
    const owner = vscode.Uri.parse(key);
    const isGone = !(await exists(owner));
    if (!isGone && beside(owner, '.').path !== beside(uri, '.').path) return [];
    const corrections =
      unsavedWork.load(key)?.corrections ?? (await new CorrectionsFile(owner).read());
    return [{ owner, isGone, work: { base: NO_CORRECTIONS, corrections } }];
  };
  return (await Promise.all([...owners].map((key) => read(key).catch(() => [])))).flat();
}

/** The one that was made for these pixels, unless its own image still has them. */
export async function chooseOrphan(
  orphans: readonly Orphan[],
  { found, files: { images } }: Cut,
): Promise<Orphan | undefined> {
  const hasOtherPixels = async (owner: vscode.Uri): Promise<boolean> => {
    // A file of the very same size is taken for a copy, which spares decoding it.
    if ((await vscode.workspace.fs.stat(owner)).size === images[0]?.bytes.length) return false;
    const files = await readSheetFiles(owner, { takesOldSavedAtlas: false });
    const other = (await cutSheet(files, {})).found;
    // After a retouching, this image is only a backup, and the work stays where it is.
    const finder = FrameFinder.of(found.frames);
    return (
      other.fingerprint !== found.fingerprint &&
      other.frames.every(({ pixels }) => finder.withPixels(pixels).length === 0)
    );
  };
  for (const orphan of orphans.filter(({ work }) => isStampOf(work.corrections.image, found))) {
    if (orphan.isGone || (await hasOtherPixels(orphan.owner).catch(() => false))) return orphan;
  }
  return undefined;
}

/** Its file is left alone, but a new image under the old name starts without it. */
export async function disown(
  { owner }: Pick<Orphan, 'owner'>,
  unsavedWork: UnsavedWork,
): Promise<void> {
  const base = await new CorrectionsFile(owner).read().catch(() => NO_CORRECTIONS);
  const work = { base, corrections: NO_CORRECTIONS, isDisowned: true };
  await unsavedWork.save(owner.toString(), base === NO_CORRECTIONS ? undefined : work);
}

export function newsOfAdoption({ owner }: Orphan): string {
  return `This image used to be ${nameOf(owner)}, so it has taken those corrections. Save to keep them.`;
}
