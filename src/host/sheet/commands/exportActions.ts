import * as vscode from 'vscode';
import { count } from '../../../domain/text';
import {
  FORMAT_TITLES,
  formatsForLanguage,
  FORMATS,
  type Format,
} from '../../../sheet/code/formats';
import { forNotification } from '../../plainText';
import { askChoice } from '../../prompts';
import type { SheetDocument } from '../documents/SheetDocument';
import {
  codeFor,
  imageAdvice,
  saveAtlas,
  saveTransparentCopy,
  type ExportSource,
} from '../exporting';
import { transparentPngs } from '../loading/cutSheet';
import { pathOf } from '../sheetFiles';
import type { ActionContext, SheetActions } from './SheetAction';
import type { Target } from './SheetView';

/** The commands that take frames into a game's code and files. */
export function exportActions({
  confirm,
  getLanguage,
}: ActionContext): SheetActions<`sheet.${'copyFrames' | 'saveAtlas' | 'saveTransparentCopy'}`> {
  const write = async (save: typeof saveAtlas, target: Target): Promise<string> => {
    const { document } = target;
    if (document.problems.source) throw new Error(document.problems.source);
    const { flags } = document.sheet;
    const { uri, message, replacedSource } = await save(sourceOf(document), confirm);
    if (replacedSource) await document.dropCorrections(confirm);
    report(message, flags, target);
    return pathOf(uri);
  };

  return {
    'sheet.copyFrames': {
      ask: () => askFormat(getLanguage()),
      isExport: true,
      // If the files cannot be read now, the code has the last good frames, as every view has.
      run: async ({ format }, target) => {
        const source = sourceOf(target.document);
        const code = await codeFor(format, source);
        await vscode.env.clipboard.writeText(code);
        const copied = count(source.sheet.animations.length, 'animation');
        const message = `Copied ${copied} for ${FORMAT_TITLES[format]}. ${imageAdvice(format, source)}`;
        report(message.trim(), target.document.sheet.flags, target);
        return code;
      },
    },
    'sheet.saveAtlas': { isExport: true, run: (_, target) => write(saveAtlas, target) },
    'sheet.saveTransparentCopy': {
      isExport: true,
      run: (_, target) => write(saveTransparentCopy, target),
    },
  };
}

export function sourceOf({ uri, sheet, source: { cut } }: SheetDocument): ExportSource {
  return {
    uri,
    found: sheet.found,
    sheet: { frames: sheet.frames, animations: sheet.animationsToExport() },
    atlas: cut.files.atlas,
    transparentPngs: () => transparentPngs(cut),
  };
}

export function report(
  message: string,
  flags: readonly { text: string }[],
  { document, view }: Target,
): void {
  view.showNotice(message);
  const [first, ...others] = [
    ...(document.problems.file ? [document.problems.file] : []),
    ...flags.map(({ text }) => text),
  ];
  if (first === undefined) return;
  const more = others.length > 0 ? ` And ${count(others.length, 'more flag')}.` : '';
  void vscode.window.showWarningMessage(
    forNotification(`Exported, but the sheet is flagged: ${first}${more}`),
  );
}

function askFormat(languageId = ''): Promise<{ format: Format }> {
  const suggested = formatsForLanguage(languageId);
  const formats = [...new Set([...suggested, ...FORMATS])];
  return askChoice(
    'Copy frames as',
    formats.map((format) => ({
      label: FORMAT_TITLES[format],
      description: suggested.includes(format) ? 'suits the open editor' : undefined,
      value: { format },
    })),
  );
}
