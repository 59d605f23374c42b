// The questions of the Export command.

import * as vscode from 'vscode';
import { count } from '../../../domain/text';
import type { Animation } from '../../../domain/sprite/Sheet';
import { MOST_SCALE } from '../../../protocol/commands/sheet';
import { EXPORT_FORMAT_NAMES, EXPORT_FORMATS } from '../../../sheet/exports/formats';
import type { ExportFormatName } from '../../../sheet/exports/formats';
import { forQuickPick } from '../../plainText';
import { askChoice, askText } from '../../prompts';
import { pathOf } from '../sheetFiles';

export type OtherExport = `sheet.${'copyFrames' | 'saveAtlas' | 'saveTransparentCopy'}`;

/** A format, or one of the commands that take a sheet away in another manner. */
export function askExport(): Promise<{ format: ExportFormatName } | { command: OtherExport }> {
  const other = (label: string, description: string, command: OtherExport) =>
    ({ label, description, value: { command } }) as const;
  return askChoice<{ format: ExportFormatName } | { command: OtherExport }>('Export', [
    ...EXPORT_FORMAT_NAMES.map((format) => {
      const { title, description } = EXPORT_FORMATS[format];
      return { label: title, description, value: { format } };
    }),
    { label: 'the sheet as it is laid out', kind: vscode.QuickPickItemKind.Separator },
    other('Copy frames…', 'as code for an engine', 'sheet.copyFrames'),
    other('Save atlas', 'JSON beside the image', 'sheet.saveAtlas'),
    other('Save transparent copy', 'the image without its background', 'sheet.saveTransparentCopy'),
  ]);
}

/** The one that is `shown` comes first. With `orAll`, undefined stands for every frame. */
export function askAnimation(
  animations: readonly Animation[],
  shown: string | undefined,
  orAll: boolean,
): Promise<Animation | undefined> {
  const choices = animations
    .toSorted((a, b) => Number(b.name === shown) - Number(a.name === shown))
    .map((animation) => ({
      label: forQuickPick(animation.name),
      description: count(animation.frames.length, 'frame'),
      value: animation,
    }));
  return askChoice('Export which animation?', [
    ...choices,
    ...(orAll ? [{ label: 'Every frame of the sheet' }] : []),
  ]);
}

export function askScale(): Promise<number> {
  const choiceOf = (scale: number) => ({ label: `${scale}×`, value: scale }) as const;
  return askChoice('Export at which scale?', [1, 2, 3, 4, 6, 8].map(choiceOf), (entry) => {
    if (entry === '') return undefined;
    const scale = Number(entry.replace(/[x×]/gi, ''));
    const fits = Number.isInteger(scale) && scale >= 1 && scale <= MOST_SCALE;
    return fits ? choiceOf(scale) : { label: `Type a whole number from 1 to ${MOST_SCALE}.` };
  });
}

/** Undefined if the usual place will do. */
export async function askDestination(usual: vscode.Uri): Promise<string | undefined> {
  const isInOnlyFolder =
    vscode.workspace.workspaceFolders?.length === 1 && vscode.workspace.getWorkspaceFolder(usual);
  const offered = isInOnlyFolder ? vscode.workspace.asRelativePath(usual) : pathOf(usual);
  const path = (await askText('Export to where?', offered)).trim();
  return path === offered || path === '' ? undefined : path;
}
