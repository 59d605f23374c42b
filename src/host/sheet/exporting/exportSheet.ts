import type * as vscode from 'vscode';
import { count } from '../../../domain/text';
import type { ExportRequest } from '../../../sheet/exports/ExportRequest';
import { EXPORT_FORMATS } from '../../../sheet/exports/formats';
import type { ExportFormat, ExportFormatName } from '../../../sheet/exports/formats';
import { Queue } from '../../Queue';
import { ENDING } from '../documents/CorrectionsFile';
import type { Cut } from '../loading/cutSheet';
import { beside, nameOf } from '../sheetFiles';
import { encodeInWorker } from './encodeInWorker';
import type { Confirm } from './Exporter';
import { folderOf } from './folderOf';
import type { ExportSource } from './index';
import { checkDestination, planChanges } from './planChanges';
import { listOf } from './replacing';
import { spriteFramesFiles } from './spriteFramesFiles';
import { withProgress } from './withProgress';
import { writeTogether } from './writeTogether';

export interface ExportOrder extends Omit<ExportRequest, 'name' | 'sheet'> {
  readonly format: ExportFormatName;
  readonly to: vscode.Uri;
}

/** Of two exports to one place, the second must find the first one's files, and ask. */
const writing = new Queue();

/** Resolves to a message for the user. */
export async function exportSheet(
  source: ExportSource,
  cut: Cut,
  { format, to, ...settings }: ExportOrder,
  confirm: Confirm,
): Promise<string> {
  const { checkSize, isFolder = false }: ExportFormat = EXPORT_FORMATS[format];
  const [name, folder] = [nameOf(to), folderOf(to)];
  const request = { ...settings, name, sheet: source.sheet };
  const sources = cut.files.names.flatMap((each) =>
    [each, each + ENDING].map((file) => beside(source.uri, file).toString()),
  );
  const destination = { folder, name, isFolder, sources };
  checkSize?.(request);
  await checkDestination(destination);

  const { files, advice } = await withProgress(`Exporting ${name}`, (progress) =>
    format === 'godot'
      ? spriteFramesFiles(source, to)
      : encodeInWorker(format, request, cut, progress),
  );
  return writing.add(async () => {
    const plan = await planChanges(files, destination);
    if (plan.question) await confirm(plan.question, 'Replace');
    await withProgress(`Writing ${name}`, (progress) =>
      writeTogether(folder, plan.changes, progress),
    );
    const written = isFolder
      ? `${count(files.length, 'frame')} to ${name}`
      : listOf(files.toReversed());
    return [`Exported ${written}.`, advice, plan.advice].filter(Boolean).join(' ');
  });
}
