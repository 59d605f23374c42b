import * as vscode from 'vscode';
import type { RankedImage } from '../../../sheet/code/find/rankImages';
import { Cancelled } from '../../interruptions';
import { forQuickPick } from '../../plainText';
import { ART_EXTENSIONS } from '../../sheet/fileNames';
import { beside, nameOf, plainPath } from '../../sheet/sheetFiles';
import { uriAt } from './filesAt';

const MOST_LISTED = 1000;

interface Item extends vscode.QuickPickItem {
  readonly uri?: vscode.Uri;
  readonly answer?: () => Promise<vscode.Uri[]>;
}

/** The sheets for a source file at `home`; none if it has no sprites. */
export async function askSheets(
  home: vscode.Uri,
  ranking: Promise<RankedImage[]>,
  inUse: readonly vscode.Uri[],
): Promise<vscode.Uri[]> {
  const title = `Which sheet do the rectangles of ${forQuickPick(nameOf(home))} lie on?`;
  const used = new Set(inUse.map(plainPath));
  const sheets = ranking.then((ranked) =>
    ranked
      .slice(0, MOST_LISTED)
      .map((each, at) => itemFor(home, each, at === 0 && each.fitting > 0, used.has(each.path))),
  );
  const several = async (): Promise<vscode.Uri[]> => {
    const options = { title, matchOnDescription: true, canPickMany: true } as const;
    const picked = await vscode.window.showQuickPick(sheets, options);
    return some(picked?.flatMap(({ uri }) => uri ?? []));
  };
  const browse = async (): Promise<vscode.Uri[]> =>
    some(
      await vscode.window.showOpenDialog({
        title,
        canSelectMany: true,
        filters: { Images: ART_EXTENSIONS.map((ending) => ending.slice(1)) },
      }),
    );
  const items = sheets.then((all): Item[] => {
    const others: Item[] = [
      ...(all.length > 1 ? [{ label: '$(checklist) Several sheets…', answer: several }] : []),
      { label: '$(folder-opened) Browse…', answer: browse },
      { label: '$(circle-slash) No sprites in this file', answer: () => Promise.resolve([]) },
    ];
    const line = { label: '', kind: vscode.QuickPickItemKind.Separator };
    // The other answers stay in sight, however many images there are.
    return [...all.slice(0, 4), line, ...others, line, ...all.slice(4)];
  });
  const item = await vscode.window.showQuickPick(items, { title, matchOnDescription: true });
  return item?.answer ? item.answer() : some(item?.uri && [item.uri]);
}

function itemFor(
  home: vscode.Uri,
  { path, image }: RankedImage,
  isBest: boolean,
  picked: boolean,
): Item {
  const uri = uriAt(home, path);
  const folder = beside(uri, '.');
  const isRoot = vscode.workspace.getWorkspaceFolder(uri)?.uri.path === folder.path;
  const facts = [
    isBest && 'fits best',
    picked && 'in use',
    image && `${image.width} × ${image.height}`,
    !isRoot && forQuickPick(vscode.workspace.asRelativePath(folder)),
  ];
  const description = facts.filter(Boolean).join(' · ');
  return { label: `$(file-media) ${forQuickPick(nameOf(uri))}`, description, uri, picked };
}

function some(uris: vscode.Uri[] | undefined): vscode.Uri[] {
  if (!uris?.length) throw new Cancelled();
  return uris;
}
