import * as vscode from 'vscode';
import type { OPENING_COMMANDS } from '../../protocol/commands/sheet';
import type { ArgumentOf } from '../../protocol/commands/table';
import { isUri } from '../../protocol/schemas';
import type { Actions } from '../commands/CommandRunner';
import { Cancelled } from '../interruptions';
import { ATLAS_ENDINGS, IMAGE_EXTENSIONS } from '../sheet/fileNames';
import type { SheetFiles } from '../sheet/findSheetFiles';
import { nameOf, resolvePath } from '../sheet/sheetFiles';
import type { SheetCommandContext } from './SheetCommandContext';

interface Request {
  readonly number: number;
  readonly uri: vscode.Uri;
  readonly files: SheetFiles;
}

export function openingActions(context: SheetCommandContext): Actions<typeof OPENING_COMMANDS> {
  const { sheets, whileReading } = context;
  // The files are read before the panel is shown, so that a wrong one opens nothing.
  const read = async (target: ArgumentOf<'sprite.openSheet'>): Promise<Request> => {
    const number = sheets.numberRequest();
    const uri = isUri(target) ? (target as vscode.Uri) : await resolvePath(target.path);
    return { number, uri, files: await sheets.sheetStore.readFiles(uri) };
  };
  const open = (_: unknown, { number, uri, files }: Request): Promise<void> =>
    whileReading(nameOf(uri), sheets.openFiles(uri, files, number));

  return {
    'sprite.openSheet': { ask: askFile, act: read, shows: 'viewOrPanel', finish: open },
    'sprite.playFile': {
      ask: askFile,
      act: read,
      shows: 'withKeyboard',
      finish: (target, request: Request) => open(target, request).then(context.unpause),
      isFromMenu: () => true,
    },
    'sprite.closeSheet': { act: () => sheets.close() },
  };
}

async function askFile(): Promise<vscode.Uri> {
  const endings = [...IMAGE_EXTENSIONS, ...ATLAS_ENDINGS].map((each) => each.replace(/.*\./, ''));
  const files = await vscode.window.showOpenDialog({
    title: 'Open a sprite sheet or an atlas',
    openLabel: 'Play',
    filters: { 'Sheets and atlases': [...new Set(endings)], 'All files': ['*'] },
  });
  if (!files?.[0]) throw new Cancelled();
  return files[0];
}
