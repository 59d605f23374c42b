import * as vscode from 'vscode';
import { count } from '../../../domain/text';
import { forNotification, forQuickPick } from '../../plainText';
import { nameOf } from '../../sheet/sheetFiles';
import type { CheckResult } from './checkWorkspace';
import type { Diagnostics } from './Diagnostics';

const ICONS = ['error', 'warning', 'info', 'light-bulb'];

/** Resolves only once the user has dealt with the message. */
export async function reportCheck(result: CheckResult, diagnostics: Diagnostics): Promise<void> {
  const buttons = result.suspect > 0 ? ['Show List'] : [];
  const message = forNotification(summaryOf(result));
  if (await vscode.window.showInformationMessage(message, ...buttons)) {
    await showList(result.flagged, diagnostics);
  }
}

function summaryOf({ fine, suspect, flagged, unreadable, isCancelled }: CheckResult): string {
  const all = count(fine + suspect, 'rectangle');
  const sentences = isCancelled ? ['The check was cancelled.'] : [];
  if (suspect > 0) {
    const verb = suspect === 1 ? 'looks' : 'look';
    sentences.push(`${suspect} of ${all} ${verb} wrong, in ${count(flagged.length, 'file')}.`);
  } else if (fine > 0) {
    sentences.push(`Checked ${all} and found nothing wrong.`);
  } else if (!isCancelled) {
    sentences.push('No rectangle with a known image was found.');
  }
  if (!vscode.workspace.workspaceFolders?.length) {
    sentences.push('No folder is open, so only open files were checked.');
  }
  const [first, ...others] = unreadable.values();
  const more = others.length > 0 ? ` and ${count(others.length, 'other file')}` : '';
  if (first) sentences.push(`${nameOf(first)}${more} could not be read.`);
  return sentences.join(' ');
}

/** The Problems panel leaves out hints. This lists them too, as they are now. */
async function showList(flagged: readonly vscode.Uri[], diagnostics: Diagnostics): Promise<void> {
  const items = flagged
    .toSorted((a, b) => a.path.localeCompare(b.path))
    .flatMap((uri) =>
      (diagnostics.of(uri)?.notes ?? [])
        .filter(({ role }) => role !== 'covered')
        .map(({ diagnostic: { range, message, severity } }) => ({ uri, range, message, severity }))
        .sort((a, b) => a.range.start.compareTo(b.range.start)),
    )
    .sort((a, b) => a.severity - b.severity)
    .map(({ uri, range, message, severity }) => ({
      label: `$(${ICONS[severity]}) ${forQuickPick(message)}`,
      detail: forQuickPick(`${vscode.workspace.asRelativePath(uri)}:${range.start.line + 1}`),
      uri,
      selection: new vscode.Range(range.start, range.start),
    }));
  const chosen = await vscode.window.showQuickPick(items, {
    title: 'Rectangles That Look Wrong',
    placeHolder: items.length > 0 ? 'Go to a rectangle' : 'None is left',
    matchOnDetail: true,
  });
  if (!chosen) return;
  await vscode.commands.executeCommand('vscode.open', chosen.uri, { selection: chosen.selection });
}
