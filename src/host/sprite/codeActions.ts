import * as vscode from 'vscode';
import { count } from '../../domain/text';
import type { CODE_COMMANDS } from '../../protocol/commands/sheet';
import { FORMAT_TITLES, formatForLanguage, FORMATS, type Format } from '../../sheet/code/formats';
import { readRectangles } from '../../sheet/code/readRectangles';
import { writeCode } from '../../sheet/code/writeCode';
import { previewRectangles } from '../../sheet/document/choosing';
import type { CorrectedSheet } from '../../sheet/document/CorrectedSheet';
import type { FoundSheet } from '../../sheet/document/corrections';
import type { Actions } from '../commands/CommandRunner';
import { Cancelled } from '../interruptions';
import { askChoice } from '../prompts';
import { baseName, stem } from '../sheet/fileNames';
import type { OpenSheet } from '../sheet/OpenSheet';
import { imageForEngines, saveAtlas, saveTransparentCopy } from '../sheet/saving';
import { nameOf, pathOf } from '../sheet/sheetFiles';
import type { SheetCommandContext } from './SheetCommandContext';

const LONGEST_SELECTION = 2_000_000;

/** The commands that take frames into a game's code and files, and back. */
export function codeActions(context: SheetCommandContext): Actions<typeof CODE_COMMANDS> {
  const { sheets, imageJobs, focusHistory, getMode, getSheet, showNotice, confirm } = context;
  const checkCanRun = (): unknown => sheets.requireOpen();
  /** The files may have changed while the panel was hidden. */
  const readAgain = async (): Promise<OpenSheet> => {
    const sheet = sheets.requireOpen();
    await context.whileReading(nameOf(sheet.uri), sheet.refresh());
    return sheet;
  };

  return {
    'sprite.copyFrames': {
      checkCanRun,
      ask: () => askFormat(focusHistory.textEditor()?.document.languageId),
      finish: async ({ format }) => {
        // If the files cannot be read now, the code has the last good frames, as the panel has.
        await readAgain().catch((error: unknown) => {
          if (error instanceof Cancelled) throw error;
        });
        const sheet = getSheet();
        const { found } = sheet;
        const animations = sheet.animationsToExport();
        const code = writeCode(format, {
          name: stem(baseName(found.images[0]?.name ?? '')),
          images: found.images.map((each) => ({
            ...each,
            name: imageForEngines(found, each.name),
          })),
          sheet: { frames: sheet.frames, animations },
          grid: found.grid,
        });
        await vscode.env.clipboard.writeText(code);
        const copied = count(animations.length, 'animation');
        showNotice(`Copied ${copied} for ${FORMAT_TITLES[format]}.${adviceOnImage(found)}`);
        return code;
      },
    },
    'sprite.previewSelection': {
      checkCanRun,
      // The editor's menu passes its file.
      isFromMenu: (given) => given instanceof vscode.Uri,
      act: () => {
        const sheet = getSheet();
        const { images, grid } = sheet.found;
        const rectangles = readRectangles(selectedText(focusHistory.textEditor()), images, grid);
        sheets.getHistory().apply(previewRectangles(sheet, getMode(), rectangles));
      },
      // The side bar has no room for the sheet on which they are marked.
      shows: 'inPanel',
    },
    'sprite.saveAtlas': {
      checkCanRun,
      finish: async () => {
        const saving = saveAtlas(await readAgain(), sheets.sheetStore, imageJobs, confirm);
        const atlas = await saving.finally(context.drawAndSave);
        showNotice(`Saved ${nameOf(atlas)}.${adviceOnAtlas(getSheet())}`);
        return pathOf(atlas);
      },
    },
    'sprite.saveTransparentCopy': {
      checkCanRun,
      finish: async () => {
        const saving = saveTransparentCopy(await readAgain(), imageJobs, confirm);
        const copy = await saving.finally(context.drawAndSave);
        showNotice(`Saved ${nameOf(copy)}.`);
        return pathOf(copy);
      },
    },
  };
}

function adviceOnAtlas({ found, frames, preview }: CorrectedSheet): string {
  return [
    found.source !== 'gif' && adviceOnImage(found),
    preview && ' It includes the preview; Clear drops that.',
    frames.some(({ rotation }) => rotation) &&
      ' It has rotated frames, which Aseprite loaders may not turn.',
  ]
    .filter(Boolean)
    .join('');
}

function adviceOnImage(found: FoundSheet): string {
  const original = found.images[0]?.name ?? '';
  const needed = imageForEngines(found, original);
  return needed === original ? '' : ` Use it with ${needed}, from Save Transparent Copy.`;
}

function askFormat(languageId = ''): Promise<{ format: Format }> {
  const suggested = formatForLanguage(languageId);
  const formats = [...new Set([suggested ?? [], FORMATS].flat())];
  return askChoice(
    'Copy frames as',
    formats.map((format) => ({
      label: FORMAT_TITLES[format],
      description: format === suggested ? 'suits the open editor' : undefined,
      value: { format },
    })),
  );
}

/** With nothing selected, the cursor's line. */
function selectedText(editor: vscode.TextEditor | undefined): string {
  if (!editor) throw new Error('Select some rectangles in a text editor first.');
  const { document, selections } = editor;
  const text = selections
    .toSorted((a, b) => a.start.compareTo(b.start))
    .map((each) => (each.isEmpty ? document.lineAt(each.start).text : document.getText(each)))
    .join('\n');
  if (text.length > LONGEST_SELECTION) throw new Error('The selection is too long to read.');
  return text;
}
