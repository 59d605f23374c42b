import * as vscode from 'vscode';
import { forNotification } from '../plainText';
import type { SheetDocument } from '../sheet/documents/SheetDocument';
import { animationWith, folderOfSiblings } from '../sheet/documents/siblings';
import { nameOf } from '../sheet/sheetFiles';
import type { PlayingSheet } from './PlayingSheet';

/** For a sheet that is one of several numbered frames. */
export async function offerSiblings(document: SheetDocument, playing: PlayingSheet): Promise<void> {
  const [{ uri }, folder] = [document, folderOfSiblings(document)];
  const total = (document.sheet.found.siblings ?? 0) + 1;
  const offer = forNotification(`${nameOf(uri)} is one of ${total} numbered frames.`);
  if (!(await vscode.window.showInformationMessage(offer, 'Play Them All'))) return;

  const run = (name: string, argument?: unknown): Thenable<unknown> =>
    vscode.commands.executeCommand(`sidecade.sprite.${name}`, argument);
  // The command shows its own refusal.
  await run('playFile', folder).then(undefined, () => undefined);
  if (!playing.document || playing.uri?.toString() !== folder.toString()) return;
  const name = animationWith(uri, playing.document);
  if (name !== undefined) await run('setAnimation', { name });
}
