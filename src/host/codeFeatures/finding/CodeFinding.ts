import * as vscode from 'vscode';
import { causeOf } from '../../../domain/text';
import type { FINDING_COMMANDS } from '../../../protocol/commands/code/finding';
import { readArgument } from '../../../protocol/commands/table';
import { isUri } from '../../../protocol/schemas';
import { IMAGE } from '../../../sheet/code/find/paths';
import { rankImages } from '../../../sheet/code/find/rankImages';
import { readCode } from '../../../sheet/code/readCode';
import type { Handlers } from '../../commands/CommandRunner';
import { Cancelled } from '../../interruptions';
import { forNotification } from '../../plainText';
import { nameOf, resolvePath } from '../../sheet/sheetFiles';
import type { CodeContext } from '../CodeContext';
import type { SourceFile } from '../SourceFile';
import { askSheets } from './askSheets';
import { describePlaces, type PlaceResult } from './describePlaces';
import { SheetOffer } from './SheetOffer';
import { homeOf } from './SourceReader';

/** `code.find`, `code.chooseSheet`, and the offer of the latter. */
export class CodeFinding implements vscode.Disposable {
  private readonly offer: SheetOffer;

  constructor(private readonly context: CodeContext) {
    this.offer = new SheetOffer(context.files, context.arcade.storage.store);
  }

  getHandlers(): Handlers<typeof FINDING_COMMANDS> {
    return {
      'code.find': async (given) =>
        describePlaces(await this.readAfresh(readArgument('code.find', given))),
      'code.chooseSheet': (given) =>
        this.chooseSheet(given).catch((error: unknown) => {
          // VS Code says nothing when the command of a link fails.
          if (isUri(given)) void vscode.window.showErrorMessage(forNotification(causeOf(error)));
          throw error;
        }),
    };
  }

  dispose(): void {
    this.offer.dispose();
  }

  /** Without waiting for a watcher, since the caller may just have written the files. */
  private async readAfresh(argument: object): Promise<SourceFile> {
    const { arcade, files } = this.context;
    const { path } = argument as { path?: string };
    const named = isUri(argument) ? (argument as vscode.Uri) : path && (await resolvePath(path));
    const uri = named || arcade.focusHistory.textEditor()?.document.uri;
    if (!uri) throw new Error('Open a source file first, or give its path.');
    files.projects.refresh();
    return files.read(uri);
  }

  private async chooseSheet(given: unknown): Promise<PlaceResult[]> {
    const { files, images } = this.context;
    const argument = readArgument('code.chooseSheet', given);
    const file = await this.readAfresh(argument);
    const { uri } = file;
    if (IMAGE.test(uri.path)) throw new Error(`${nameOf(uri)}: It is an image, not a source file.`);
    try {
      const named = isUri(argument) ? undefined : argument.image;
      const sheets = named === undefined ? await this.ask(file) : [await resolvePath(named)];
      for (const sheet of sheets) await images.getPixels(sheet);
      const isShared = await files.choices.set(uri, sheets);
      const chosen = await files.read(uri);
      if (named === undefined) showChoice(chosen, sheets, isShared);
      return describePlaces(chosen);
    } catch (error) {
      if (error instanceof Cancelled) return describePlaces(file);
      throw error;
    }
  }

  private async ask({ uri, text, places }: SourceFile): Promise<vscode.Uri[]> {
    const { arcade, files } = this.context;
    const home = homeOf(uri);
    // With the places that need a choice before they count.
    const all = (files.readingOf(uri) ?? readCode(text, nameOf(uri))).places;
    if (all.length === 0 && !files.choices.get(uri)) {
      throw new Error(`${nameOf(uri)}: Sidecade finds no rectangle in this file.`);
    }
    const ranking = rankImages(files.projects.around(home), all);
    const inUse = places.flatMap(({ image }) => image ?? []);
    return arcade
      .ask(() => askSheets(home, ranking, inUse))
      .finally(() => this.offer.withdraw(uri));
  }
}

function showChoice(
  { uri, places }: SourceFile,
  sheets: readonly vscode.Uri[],
  isShared: boolean,
): void {
  const isOverruled =
    sheets.length > 0 &&
    places.some(({ foundBy }) => foundBy === 'code') &&
    !places.some(({ image }) => sheets.some((sheet) => sheet.path === image?.path));
  if (isOverruled) {
    const reason = `${nameOf(uri)} names its own images, so your choice is kept only for rectangles that have none.`;
    return void vscode.window.showInformationMessage(forNotification(reason));
  }
  const message = `Sidecade keeps this choice ${isShared ? 'in the workspace settings' : 'for this window'}.`;
  vscode.window.setStatusBarMessage(message, 5000);
}
