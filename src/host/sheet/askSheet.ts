import * as vscode from 'vscode';
import { Cancelled } from '../interruptions';
import { forQuickPick } from '../plainText';
import { ENDING } from './documents/CorrectionsFile';
import { ART_EXTENSIONS, ATLAS_ENDINGS } from './fileNames';
import { beside, exists, findInWorkspace, nameOf } from './sheetFiles';

const MOST_LISTED = 1000;

type Item = vscode.QuickPickItem & { readonly uri?: vscode.Uri };

const FOLDER: Item = { label: '$(folder-library) A folder of frames…', alwaysShow: true };

/** Offers the sheets `inCode`, the recent ones, the workspace's, and last a dialog for any other. */
export async function askSheet(
  recent: readonly string[],
  verb: string,
  inCode: vscode.Uri[] = [],
): Promise<vscode.Uri> {
  const items = listSheets(recent, inCode).then((sheets) => [
    ...sheets,
    { label: '', kind: vscode.QuickPickItemKind.Separator },
    { label: '$(folder-opened) Browse…', alwaysShow: true },
    FOLDER,
  ]);
  const options = { title: `${verb} which sheet?`, matchOnDescription: true, ignoreFocusOut: true };
  const chosen = await vscode.window.showQuickPick<Item>(items, options);
  if (!chosen) throw new Cancelled();
  return chosen.uri ?? askFile(verb, chosen === FOLDER);
}

async function listSheets(recent: readonly string[], inCode: vscode.Uri[]): Promise<Item[]> {
  const anyCase = (ending: string): string =>
    ending.replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);
  const [corrections, images] = await Promise.all([
    findInWorkspace(`**/*${ENDING}`, MOST_LISTED),
    findInWorkspace(`**/*{${ART_EXTENSIONS.map(anyCase).join()}}`, MOST_LISTED),
  ]);
  const corrected = corrections.map((uri) => uri.with({ path: uri.path.slice(0, -ENDING.length) }));
  const byPath = (a: vscode.Uri, b: vscode.Uri): number =>
    a.path.localeCompare(b.path, 'en', { numeric: true });
  const groups = {
    'used in this file': inCode,
    'recently opened': await existing(recent.map((uri) => vscode.Uri.parse(uri))),
    'with corrections': await existing(corrected.sort(byPath)),
    'images in the workspace': images.sort(byPath),
  };
  const listed = new Set<string>();
  return Object.entries(groups).flatMap(([label, uris]) => {
    const items = uris.filter((uri) => !listed.has(uri.toString())).map(itemFor);
    for (const uri of uris) listed.add(uri.toString());
    return items.length > 0 ? [{ label, kind: vscode.QuickPickItemKind.Separator }, ...items] : [];
  });
}

async function existing(uris: readonly vscode.Uri[]): Promise<vscode.Uri[]> {
  const isThere = await Promise.all(uris.map(exists));
  return uris.filter((_, at) => isThere[at]);
}

function itemFor(uri: vscode.Uri): Item {
  const folder = beside(uri, '.');
  const isRoot = vscode.workspace.workspaceFolders?.some((each) => each.uri.path === folder.path);
  const description = isRoot ? '' : forQuickPick(vscode.workspace.asRelativePath(folder));
  return { label: forQuickPick(nameOf(uri)), description, uri };
}

async function askFile(openLabel: string, isFolder: boolean): Promise<vscode.Uri> {
  const endings = [...ART_EXTENSIONS, ...ATLAS_ENDINGS].map((each) => each.replace(/.*\./, ''));
  const filters = { 'Sheets and atlases': [...new Set(endings)], 'All files': ['*'] };
  const files = await vscode.window.showOpenDialog(
    isFolder
      ? {
          title: 'Open a folder of frames',
          openLabel,
          canSelectFolders: true,
          canSelectFiles: false,
        }
      : { title: 'Open a sprite sheet or an atlas', openLabel, filters },
  );
  if (!files?.[0]) throw new Cancelled();
  return files[0];
}
