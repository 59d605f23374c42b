import type * as vscode from 'vscode';
import { NO_CORRECTIONS } from '../../../sheet/document/corrections';
import { normalizeName } from '../fileNames';
import { cutWithSavedSettings } from '../loading/cutSheet';
import type { SheetFiles } from '../loading/findSheetFiles';
import { readSheetFiles } from '../loading/readSheetFiles';
import { beside, exists, nameOf } from '../sheetFiles';
import { CorrectionsFile } from './CorrectionsFile';
import { listOrphans, newsOfAdoption } from './orphans';
import { SheetDocument } from './SheetDocument';
import { SheetSource } from './SheetSource';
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
  // The first release let a saved atlas speak for its image, and may have left nothing else.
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
): Promise<{ document: SheetDocument; news?: string }> {
  const owners = possibleOwners({ uri, files });
  const withWork = await Promise.all(owners.map((owner) => hasWork(owner, unsavedWork)));
  const owner = owners[withWork.indexOf(true)];
  const file = new CorrectionsFile(owner ?? uri);
  const stored = unsavedWork.load(file.owner.toString());
  const cutting = stored?.corrections ?? (await file.read().catch(() => NO_CORRECTIONS));
  const [cut, orphans] = await Promise.all([
    cutWithSavedSettings(files, cutting),
    owner ? [] : listOrphans(uri, unsavedWork),
  ]);

  const document = new SheetDocument(new SheetSource(uri, cut, cutting), file, unsavedWork);
  const orphan = orphans.find(({ work }) => work.corrections.image === cut.found.fingerprint);
  await document.start(stored ?? orphan?.work);
  if (orphan) await unsavedWork.save(orphan.owner.toString(), undefined);
  return { document, news: orphan && newsOfAdoption(orphan) };
}

/** A saved atlas includes the corrections of the image that it was made from, so never takes them. */
function possibleOwners({ uri, files: { atlas, images } }: Located): vscode.Uri[] {
  if (!atlas) return [uri];
  const image = images[0]?.name ?? '';
  const sharesWithImage = !atlas.isOwn || atlas.exportOf?.copy === image;
  return [uri, beside(uri, atlas.name), ...(sharesWithImage ? [beside(uri, image)] : [])];
}

async function hasWork(owner: vscode.Uri, unsavedWork: UnsavedWork): Promise<boolean> {
  return unsavedWork.owners().includes(owner.toString()) || exists(new CorrectionsFile(owner).uri);
}
