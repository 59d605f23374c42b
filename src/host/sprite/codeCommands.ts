import * as vscode from 'vscode';
import { FORMAT_TITLES, formatForLanguage, FORMATS } from '../../domain/sheet/code/formats';
import { readRectangles } from '../../domain/sheet/code/readRectangles';
import { writeCode } from '../../domain/sheet/code/writeCode';
import { previewRectangles } from '../../domain/sheet/editing/choosing';
import type { CorrectedSheet } from '../../domain/sheet/editing/CorrectedSheet';
import type { FoundSheet } from '../../domain/sheet/editing/notes';
import { count } from '../../domain/text';
import { Cancelled } from '../interruptions';
import { askChoice } from '../prompts';
import { argument, fields, oneOf } from '../schemas';
import { baseName, stem } from '../sheet/fileNames';
import { imageForEngines, saveAtlas, saveTransparentCopy } from '../sheet/saving';
import { nameOf, pathOf } from '../sheet/sheetFiles';
import type { SpriteDesk } from './SpriteDesk';

const formatted = fields({ format: oneOf(FORMATS) });
const LONGEST_SELECTION = 2_000_000;

/** The commands that take frames into a game's code and files, and back. */
export function addCodeCommands(desk: SpriteDesk): void {
  const { sheets, work, workplace, addAction, getMode, getSheet, tell, confirm } = desk;
  const needs = (): unknown => sheets.requireOpen();

  addAction('copyFrames', {
    needs,
    ask: () => askFormat(workplace.textEditor()?.document.languageId),
    read: (given) => argument(formatted, given),
    finish: async ({ format }) => {
      // The file may have changed while the panel was hidden. If it cannot be read now, the code
      // has the last good frames, as the panel has.
      const open = sheets.requireOpen();
      await desk.whileReading(nameOf(open.uri), open.refresh()).catch((error: unknown) => {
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
      tell(`Copied ${count(animations.length, 'animation')} for ${FORMAT_TITLES[format]}.${note}`);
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
      const rectangles = readRectangles(selectedText(workplace.textEditor()), images, grid);
      sheets.getEditor().apply(previewRectangles(sheet, getMode(), rectangles));
    },
    finish: desk.showPanel,
  });

  addAction('saveAtlas', {
    needs,
    finish: async () => {
      const sheet = sheets.requireOpen();
      await desk.whileReading(nameOf(sheet.uri), sheet.refresh());
      const atlas = await saveAtlas(sheet, sheets.shelf, work, confirm).finally(desk.drawAndSave);
      tell(`Saved ${nameOf(atlas)}.${notesOnAtlas(getSheet())}`);
      return pathOf(atlas);
    },
  });

  addAction('saveTransparentCopy', {
    needs,
    finish: async () => {
      const sheet = sheets.requireOpen();
      await desk.whileReading(nameOf(sheet.uri), sheet.refresh());
      const copy = await saveTransparentCopy(sheet, work, confirm).finally(desk.drawAndSave);
      tell(`Saved ${nameOf(copy)}.`);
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
