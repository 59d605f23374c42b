import * as vscode from 'vscode';
import type { PICTURE_COMMANDS } from '../../../protocol/commands/code/pictures';
import { readArgument } from '../../../protocol/commands/table';
import { framesOf } from '../../../sheet/code/picture/pictures';
import type { Handlers } from '../../commands/CommandRunner';
import { normalizeName } from '../../sheet/fileNames';
import { beside, nameOf } from '../../sheet/sheetFiles';
import type { CodeContext } from '../CodeContext';
import { placeAt } from '../placeAt';
import { showingFailure } from '../writing/CodeWriting';
import { picturesOf } from './whatToShow';
import { SpriteHovers } from './SpriteHovers';
import { Thumbnails } from './Thumbnails';
import { WatchedImages } from './WatchedImages';

/** Shows the sprites of source code: as thumbnails, in hovers, and on the Sprite panel. */
export class CodePictures implements vscode.Disposable {
  private readonly thumbnails: Thumbnails;
  private readonly parts: vscode.Disposable;
  private hasSprites = false;

  constructor(private readonly context: CodeContext) {
    const watched = new WatchedImages(context.images);
    const watchVisible = (): void => {
      const visible = vscode.window.visibleTextEditors.map(({ document }) =>
        document.uri.toString(),
      );
      watched.follow(
        context.files.listOpen().filter(({ uri }) => visible.includes(uri.toString())),
      );
    };
    // These come first, since an image that is not watched is looked up for each thumbnail.
    const watching = [
      vscode.window.onDidChangeVisibleTextEditors(watchVisible),
      context.files.onDidChange(watchVisible),
    ];
    this.thumbnails = new Thumbnails(context);
    this.parts = vscode.Disposable.from(
      ...watching,
      watched,
      this.thumbnails,
      vscode.languages.registerHoverProvider('*', new SpriteHovers(context)),
      vscode.window.onDidChangeActiveTextEditor(() => this.publishHasSprites()),
      context.files.onDidChange(() => this.publishHasSprites()),
    );
  }

  getHandlers(): Handlers<typeof PICTURE_COMMANDS> {
    return {
      'code.play': showingFailure((given) => this.play(given)),
      'code.toggleThumbnails': async () => ({ thumbnails: await this.thumbnails.toggle() }),
    };
  }

  dispose(): void {
    this.parts.dispose();
  }

  private async play(given: unknown): Promise<unknown> {
    const { file, place } = await placeAt(this.context, readArgument('code.play', given));
    const { image } = place;
    if (!image) {
      throw new Error(`Sidecade does not know the image of ${nameOf(file.uri)}. Use Choose Sheet.`);
    }
    const document = await this.context.documents.open(image);
    await document.inTurn(() => document.refresh({ isThorough: false }));
    if (document.problems.source) throw new Error(document.problems.source);
    // The image may be any page of an atlas.
    const page = document.sheet.found.images.findIndex(
      ({ name }) => normalizeName(beside(document.uri, name).path) === normalizeName(image.path),
    );
    const group = picturesOf(file).groupOf(place);
    const frames = group ? framesOf(group) : place.frames;
    return this.context.sprite.playRectangles(
      document,
      frames.map((frame) => ({ ...frame, page: Math.max(0, page) })),
    );
  }

  /** For the editor's context menu. */
  private publishHasSprites(): void {
    const active = vscode.window.activeTextEditor?.document.uri.toString();
    const file = this.context.files.listOpen().find(({ uri }) => uri.toString() === active);
    const hasSprites = file?.places.some(({ image }) => image) ?? false;
    if (hasSprites === this.hasSprites) return;
    this.hasSprites = hasSprites;
    void vscode.commands.executeCommand('setContext', 'sidecade.codeHasSprites', hasSprites);
  }
}
