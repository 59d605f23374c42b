import * as vscode from 'vscode';
import { argument, fields, text } from '../../protocol/schemas';
import type { Action } from '../GameHost';
import { answered } from '../prompts';
import { ATLAS_ENDINGS, IMAGE_EXTENSIONS } from '../sheet/fileNames';
import type { SheetFiles } from '../sheet/findSheetFiles';
import { nameOf, resolvePath } from '../sheet/sheetFiles';
import type { SheetCommandContext } from './SheetCommandContext';

const byPath = fields({ path: text });

interface Request {
  readonly target: vscode.Uri | string;
  readonly requestNumber: number;
  /** Read before the panel is shown, so that a wrong file opens nothing. */
  read?: { uri: vscode.Uri; files: SheetFiles };
}

export function addOpeningCommands(context: SheetCommandContext): void {
  const { sheets, addAction, whileReading } = context;
  const open = {
    ask: askFile,
    read: (given): Request => ({
      target: readTarget(given),
      requestNumber: sheets.numberRequest(),
    }),
    act: async (request) => {
      const { target } = request;
      const uri = typeof target === 'string' ? await resolvePath(target) : target;
      request.read = { uri, files: await sheets.sheetStore.readFiles(uri) };
    },
    show: () => context.showAnywhere(false),
    finish: async ({ read, requestNumber }) => {
      if (read)
        await whileReading(nameOf(read.uri), sheets.openFiles(read.uri, read.files, requestNumber));
    },
  } satisfies Action<Request>;
  addAction('openSheet', open);
  // For the Explorer's menu and the walkthrough, which promise that it plays.
  addAction<Request>('playFile', {
    ...open,
    isFromMenu: () => true,
    show: () => context.showAnywhere(true),
    finish: async (request) => {
      await open.finish(request);
      await context.unpause();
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
