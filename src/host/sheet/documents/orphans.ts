// Finds the corrections of an image that was renamed or moved while Sidecade was not looking.

import * as vscode from 'vscode';
import { NO_CORRECTIONS } from '../../../sheet/document/corrections';
import { beside, exists, findInWorkspace, nameOf } from '../sheetFiles';
import { CorrectionsFile, ENDING } from './CorrectionsFile';
import type { Unsaved, UnsavedWork } from './UnsavedWork';

const MOST_FILES = 500;

export interface Orphan {
  readonly owner: vscode.Uri;
  readonly work: Unsaved;
}

/** Unsaved and saved corrections whose image is gone. Those nearest `uri` come first. */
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
    if (await exists(owner)) return [];
    const corrections =
      unsavedWork.load(key)?.corrections ?? (await new CorrectionsFile(owner).read());
    return [{ owner, work: { base: NO_CORRECTIONS, corrections } }];
  };
  return (await Promise.all([...owners].map((key) => read(key).catch(() => [])))).flat();
}

export function newsOfAdoption({ owner }: Orphan): string {
  return `This is the picture of ${nameOf(owner)}, which is gone, so it has taken its corrections. Save to keep them.`;
}
