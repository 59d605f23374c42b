import type * as vscode from 'vscode';
import { NO_CORRECTIONS } from '../../../sheet/document/corrections';
import { isStampOf } from '../../../sheet/document/imageStamp';
import { normalizeName } from '../fileNames';
import { cutWithSavedSettings } from '../loading/cutSheet';
import type { SheetFiles } from '../loading/SheetFiles';
import { readSheetFiles } from '../loading/readSheetFiles';
import { beside, nameOf } from '../sheetFiles';
import type { ConfirmedCuts } from './ConfirmedCuts';
import { CorrectionsFile, hasCorrectionsFile, possibleOwners } from './CorrectionsFile';
import { chooseOrphan, disown, listOrphans, type Orphan } from './orphans';
import { SheetDocument } from './SheetDocument';
import { SheetSource, withStatedSize } from './SheetSource';
import type { StatedSizes } from './StatedSizes';
import type { UnsavedWork } from './UnsavedWork';

export interface Located {
  readonly uri: vscode.Uri;
  readonly files: SheetFiles;
}

/** An image and its atlas are one sheet, whichever of the two was opened. */
export function identityOf({ uri, files }: Located): string {
  return beside(uri, files.atlas?.name ?? files.names[0] ?? '').toString();
}

export async function locate(opened: vscode.Uri, unsavedWork: UnsavedWork): Promise<Located> {
  // An atlas that the first release saved may be all that is left of its image's corrections.
  const takesOldSavedAtlas = !(await hasWork(opened, unsavedWork));
  const files = await readSheetFiles(opened, { takesOldSavedAtlas });
  const { atlas, names } = files;
  const spelt =
    names.find((name) => name === nameOf(opened)) ??
    names.find((name) => normalizeName(name) === normalizeName(nameOf(opened)));
  const name = atlas?.isOwn && !atlas.exportOf ? atlas.name : spelt;
  return { uri: name === undefined ? opened : beside(opened, name), files };
}

export async function loadDocument(
  { uri, files }: Located,
  unsavedWork: UnsavedWork,
  confirmedCuts: ConfirmedCuts,
  statedSizes: StatedSizes,
): Promise<{ document: SheetDocument; orphan?: Orphan }> {
  const stating = statedSizes.findFor(uri, files);
  const owners = possibleOwners(uri, files);
  const withWork = await Promise.all(owners.map((owner) => hasWork(owner, unsavedWork)));
  const owner = owners[withWork.indexOf(true)];
  const file = new CorrectionsFile(owner ?? uri);
  const stored = unsavedWork.load(file.owner.toString());
  const cutting = stored?.corrections ?? (await file.read().catch(() => NO_CORRECTIONS));
  const [statements, cut, orphans] = await Promise.all([
    stating,
    stating.then((said = []) => cutWithSavedSettings(files, withStatedSize(cutting, said, files))),
    owner ? [] : listOrphans(uri, unsavedWork),
  ]);

  const source = new SheetSource(uri, cut, cutting, statements ?? []);
  const document = new SheetDocument(source, file, unsavedWork, confirmedCuts);
  const orphan = await chooseOrphan(orphans, cut);
  // The image that the corrections had been taken away from is back.
  const isBack = stored?.isDisowned && isStampOf(stored.base.image, cut.found);
  await document.start(isBack ? { ...stored, corrections: stored.base } : (stored ?? orphan?.work));
  if (orphan) await disown(orphan, unsavedWork);
  if (!statements) void statedSizes.update(document);
  return { document, orphan };
}

async function hasWork(owner: vscode.Uri, unsavedWork: UnsavedWork): Promise<boolean> {
  return unsavedWork.owners().includes(owner.toString()) || hasCorrectionsFile(owner);
}
