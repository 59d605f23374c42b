import * as vscode from 'vscode';
import type { Action } from '../GameHost';
import { answered } from '../prompts';
import { argument, fields, text } from '../schemas';
import { ATLAS_ENDINGS, IMAGE_EXTENSIONS } from '../sheet/fileNames';
import type { SheetFiles } from '../sheet/findSheetFiles';
import { nameOf, resolvePath } from '../sheet/sheetFiles';
import type { SpriteDesk } from './SpriteDesk';

const byPath = fields({ path: text });

interface Request {
  readonly target: vscode.Uri | string;
  readonly ticket: number;
  /** Read before the panel is shown, so that a wrong file opens nothing. */
  read?: { uri: vscode.Uri; files: SheetFiles };
}

export function addOpeningCommands(desk: SpriteDesk): void {
  const { sheets, addAction, whileReading } = desk;
  const open = {
    ask: askFile,
    read: (given): Request => ({ target: readTarget(given), ticket: sheets.takeTicket() }),
    act: async (request) => {
      const { target } = request;
      const uri = typeof target === 'string' ? await resolvePath(target) : target;
      request.read = { uri, files: await sheets.shelf.readFiles(uri) };
    },
    show: () => desk.showAnywhere(false),
    finish: async ({ read, ticket }) => {
      if (read)
        await whileReading(nameOf(read.uri), sheets.openFiles(read.uri, read.files, ticket));
    },
  } satisfies Action<Request>;
  addAction('openSheet', open);
  // For the Explorer's menu and the walkthrough, which promise that it plays.
  addAction<Request>('playFile', {
    ...open,
    isFromMenu: () => true,
    show: () => desk.showAnywhere(true),
    finish: async (request) => {
      await open.finish(request);
      await desk.unpause();
    },
  });
  addAction('closeSheet', { act: () => sheets.close() });
}

function readTarget(given: unknown): vscode.Uri | string {
  if (given instanceof vscode.Uri) return given;
  const { path } = argument(byPath, given);
  if (!path.trim()) throw new Error('The argument: "path" is empty.');
  return path;
}

async function askFile(): Promise<vscode.Uri | undefined> {
  const endings = [...IMAGE_EXTENSIONS, ...ATLAS_ENDINGS].map((each) => each.replace(/.*\./, ''));
  const [file] = await answered(
    vscode.window.showOpenDialog({
      title: 'Open a sprite sheet or an atlas',
      openLabel: 'Play',
      filters: { 'Sheets and atlases': [...new Set(endings)], 'All files': ['*'] },
    }),
  );
  return file;
}
