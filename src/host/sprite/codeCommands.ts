import * as vscode from 'vscode';
import { count } from '../../domain/text';
import { argument, fields, oneOf } from '../../protocol/schemas';
import { FORMAT_TITLES, formatForLanguage, FORMATS } from '../../sheet/code/formats';
import { readRectangles } from '../../sheet/code/readRectangles';
import { writeCode } from '../../sheet/code/writeCode';
import { previewRectangles } from '../../sheet/document/choosing';
import type { CorrectedSheet } from '../../sheet/document/CorrectedSheet';
import type { FoundSheet } from '../../sheet/document/corrections';
import { Cancelled } from '../interruptions';
import { askChoice } from '../prompts';
import { baseName, stem } from '../sheet/fileNames';
import { imageForEngines, saveAtlas, saveTransparentCopy } from '../sheet/saving';
import { nameOf, pathOf } from '../sheet/sheetFiles';
import type { SheetCommandContext } from './SheetCommandContext';

const formatted = fields({ format: oneOf(FORMATS) });
const LONGEST_SELECTION = 2_000_000;

/** The commands that take frames into a game's code and files, and back. */
export function addCodeCommands(context: SheetCommandContext): void {
  const { sheets, imageJobs, focusHistory, addAction, getMode, getSheet, showNotice, confirm } =
    context;
  const needs = (): unknown => sheets.requireOpen();

  addAction('copyFrames', {
    needs,
    ask: () => askFormat(focusHistory.textEditor()?.document.languageId),
    read: (given) => argument(formatted, given),
    finish: async ({ format }) => {
      // The file may have changed while the panel was hidden. If it cannot be read now, the code
      // has the last good frames, as the panel has.
      const open = sheets.requireOpen();
      await context.whileReading(nameOf(open.uri), open.refresh()).catch((error: unknown) => {
        if (error instanceof Cancelled) throw error;
      });
      const sheet = getSheet();
      const { found } = sheet;
      const images = found.images.map((each) => ({
        ...each,
        name: imageForEngines(found, each.name),
      }));

      const animations = sheet.meantAnimations();
      const code = writeCode(format, {
        name: stem(baseName(found.images[0]?.name ?? '')),
        images,
        sheet: { frames: sheet.frames, animations },
        grid: found.grid,
      });
      await vscode.env.clipboard.writeText(code);
      const note = noteOnImage(found);
      showNotice(
        `Copied ${count(animations.length, 'animation')} for ${FORMAT_TITLES[format]}.${note}`,
      );
      return code;
    },
  });

  addAction('previewSelection', {
    needs,
    // The editor's menu passes its file.
    isFromMenu: (given) => given instanceof vscode.Uri,
    act: () => {
      const sheet = getSheet();
      const { images, grid } = sheet.found;
      const rectangles = readRectangles(selectedText(focusHistory.textEditor()), images, grid);
      sheets.getHistory().apply(previewRectangles(sheet, getMode(), rectangles));
    },
    finish: context.showPanel,
  });

  addAction('saveAtlas', {
    needs,
    finish: async () => {
      const sheet = sheets.requireOpen();
      await context.whileReading(nameOf(sheet.uri), sheet.refresh());
      const atlas = await saveAtlas(sheet, sheets.sheetStore, imageJobs, confirm).finally(
        context.drawAndSave,
      );
      showNotice(`Saved ${nameOf(atlas)}.${notesOnAtlas(getSheet())}`);
      return pathOf(atlas);
    },
  });

  addAction('saveTransparentCopy', {
    needs,
    finish: async () => {
      const sheet = sheets.requireOpen();
      await context.whileReading(nameOf(sheet.uri), sheet.refresh());
      const copy = await saveTransparentCopy(sheet, imageJobs, confirm).finally(
        context.drawAndSave,
      );
      showNotice(`Saved ${nameOf(copy)}.`);
      return pathOf(copy);
    },
  });
}

function notesOnAtlas({ found, frames, preview }: CorrectedSheet): string {
  return [
    found.source !== 'gif' && noteOnImage(found),
    preview && ' It includes the preview; Clear drops that.',
    frames.some(({ rotation }) => rotation) &&
      ' It has rotated frames, which Aseprite loaders may not turn.',
  ]
    .filter(Boolean)
    .join('');
}

function noteOnImage(found: FoundSheet): string {
  const original = found.images[0]?.name ?? '';
  const needed = imageForEngines(found, original);
  return needed === original ? '' : ` Use it with ${needed}, from Save Transparent Copy.`;
}

function askFormat(languageId = ''): Promise<unknown> {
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
