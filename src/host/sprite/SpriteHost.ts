import * as vscode from 'vscode';
import { MODE_FACTS } from '../../domain/sprite/mode';
import type { SECTIONS } from '../../protocol/commands/table';
import { isArrival, type PageMessage } from '../../protocol/messages';
import type { SpriteState, SpriteView } from '../../protocol/sprite';
import type { FoundRectangle } from '../../sheet/code/Reading';
import { readSelection } from '../../sheet/code/readSelection';
import { NO_CHOICES } from '../../sheet/stage/Choices';
import { previewRectangles, stepPose } from '../../sheet/stage/choosing';
import { StagedSheet } from '../../sheet/stage/StagedSheet';
import type { Arcade } from '../Arcade';
import type { Handlers } from '../commands/CommandRunner';
import { GameHost } from '../GameHost';
import type { GameWebview } from '../panels/GameWebview';
import type { Target } from '../sheet/commands/SheetView';
import { NO_SHEET } from '../sheet/commands/Targets';
import type { SheetDocument } from '../sheet/documents/SheetDocument';
import type { SheetDocuments } from '../sheet/documents/SheetDocuments';
import { reactionViewOf, type Reaction } from './describeReaction';
import { factsOf, stateOf, viewOf } from './describeSprite';
import { Playback } from './Playback';
import { playbackActions } from './playbackActions';
import { PlayingSheet } from './PlayingSheet';
import { reviveSprite, SPRITE_VERSION, type SavedSprite } from './savedSprite';
import { selectedText } from './selectedText';
import { stageActions } from './stageActions';

export class SpriteHost extends GameHost<'sprite'> {
  readonly playing: PlayingSheet;
  private readonly playback = new Playback();
  private readonly filesBeingRead: string[] = [];
  private reaction: Reaction | undefined;
  private readonly changing = new vscode.EventEmitter<void>();
  /** One of its commands is about to act. */
  readonly onWillChange = this.changing.event;

  constructor(
    arcade: Arcade,
    private readonly documents: SheetDocuments,
  ) {
    super('sprite', arcade);
    const { store } = arcade.storage;
    this.playing = new PlayingSheet(documents, store, {
      getMode: () => this.playback.getMode(),
      showNotice: (text) => this.page.showNotice(text),
      changed: () => void this.drawAndSave(),
    });
    store.load(this.name, (data) => this.revive(reviveSprite(data)), SPRITE_VERSION);
    this.windows.addSideBarView('sidecade.spriteView', store, () =>
      this.reportFailure(arcade.moveToSideBar(this.name)),
    );
  }

  getHandlers(): Handlers<typeof SECTIONS.sprite> {
    const { documents, playing, playback } = this;
    return this.runner.handlersFor<typeof SECTIONS.sprite>({
      ...playbackActions(playback, (by) => this.step(by)),
      ...stageActions({
        ...{ documents, playing, playback },
        whileReading: (fileName, work) => this.whileReading(fileName, work),
      }),
    });
  }

  getState(): SpriteState {
    return stateOf(this.playing, this.playback);
  }

  override prepare(): Promise<void> | undefined {
    return this.playing.restore();
  }

  /** Shows a mood in place of the mode, until the next mood or command. */
  react(reaction: Reaction | undefined): void {
    this.reaction = reaction;
    this.draw();
  }

  /** Runs a sheet command on the sheet that plays, with the panel in sight. */
  runOnSheet(
    run: (target: Target) => Promise<unknown>,
    { isExport, given }: { isExport: boolean; given: unknown },
  ): Promise<unknown> {
    const target = (): Target => this.requireSheet();
    // An export's notice needs the page.
    const steps = isExport ? { finish: () => run(target()) } : { act: () => run(target()) };
    const isFromMenu = (): boolean => given instanceof vscode.Uri;
    return this.runner.runOther(
      { checkCanRun: target, shows: 'unlessCovered', isFromMenu, ...steps },
      given,
    );
  }

  /** Shows the sprite with this sheet, and leaves the keyboard where it is. */
  async play(document: SheetDocument, animation: string | undefined): Promise<void> {
    const act = (): void => {
      this.playing.play(document);
      this.playback.isPausedByUser = false;
      if (animation !== undefined) this.playing.getTarget()?.view.showAnimation(animation);
    };
    await this.runner.runOther({ act, shows: 'viewOrPanel' });
  }

  /** As a preview, in a mode that shows all of them. */
  playRectangles(document: SheetDocument, rectangles: readonly FoundRectangle[]): Promise<unknown> {
    const act = (): void => {
      const now = this.playback.getMode();
      const mode = rectangles.length > 1 && MODE_FACTS[now].showsOnePose ? 'animated' : now;
      // Tried first, so that a refusal leaves the sheet that plays.
      previewRectangles(new StagedSheet(document.sheet, NO_CHOICES), mode, rectangles);
      this.playback.setMode(mode);
      this.playback.isPausedByUser = false;
      this.playing.play(document);
      this.playing.choose(previewRectangles(this.playing.getStaged(), mode, rectangles));
    };
    return this.runner.runOther({ act, shows: 'viewOrPanel' });
  }

  /** On the sheet that plays, unless another is given. */
  previewSelection(other: SheetDocument | undefined, given?: unknown): Promise<unknown> {
    const act = (): string | undefined => {
      const document = other ?? this.requireSheet().document;
      const { images, grid } = document.sheet.found;
      const selection = selectedText(this.arcade.focusHistory.textEditor());
      const { rectangles, skipped } = readSelection(selection, images[0], grid);
      if (skipped && rectangles.length === 0)
        throw new Error(`The selection holds no rectangle. ${skipped}`);
      const mode = this.playback.getMode();
      // Tried first, so that a refusal leaves the sheet that plays.
      if (document !== this.playing.document)
        previewRectangles(new StagedSheet(document.sheet, NO_CHOICES), mode, rectangles);
      this.playing.play(document);
      this.playing.choose(previewRectangles(this.playing.getStaged(), mode, rectangles));
      return skipped;
    };
    // The notice needs the page.
    const finish = (_: unknown, skipped: unknown): void => {
      if (typeof skipped === 'string' && skipped) this.page.showNotice(skipped);
    };
    const isFromMenu = (): boolean => given instanceof vscode.Uri;
    return this.runner.runOther({ act, finish, shows: 'viewOrPanel', isFromMenu }, given);
  }

  override dispose(): void {
    super.dispose();
    this.playing.dispose();
  }

  protected override willChange(): void {
    super.willChange();
    this.changing.fire();
    this.reaction = undefined;
  }

  protected override stopWork(): void {
    super.stopWork();
    this.playing.setWatching(false);
  }

  protected getView(): SpriteView {
    // Only a page in sight is sent a view, and from then on it should follow the files.
    void this.playing.restore();
    this.playing.setWatching(true);
    const { playing, playback, reaction } = this;
    return {
      ...viewOf(playing, playback),
      reaction: reaction && reactionViewOf(reaction, playing, playback),
      reading: this.filesBeingRead.at(-1),
    };
  }

  protected save(): Promise<unknown> {
    const saved: SavedSprite = {
      mode: this.playback.getMode(),
      paused: this.playback.isPausedByUser,
      look: this.playback.look,
      sheet: this.playing.uri?.toString(),
    };
    return Promise.all([
      this.arcade.storage.store.save(this.name, saved, SPRITE_VERSION),
      this.playing.saveChoices(),
    ]);
  }

  protected onPageMessage(webview: GameWebview, message: PageMessage): void {
    if (isArrival(message)) void this.playing.restore({ tryAgain: true });
    if (message.type === 'needPictures') {
      const cut = this.playing.document?.source.cut;
      if (cut)
        webview.post({ type: 'pictures', id: factsOf(cut.found).id, pictures: cut.pictures });
    }
    if (message.type !== 'ready' && message.type !== 'motion') return;
    if (this.playback.prefersReducedMotion !== message.reducedMotion) {
      this.playback.prefersReducedMotion = message.reducedMotion;
      this.draw();
    }
  }

  private requireSheet(): Target {
    const target = this.playing.getTarget();
    if (!target) throw new Error(this.playing.restoreProblem ?? NO_SHEET);
    return target;
  }

  private revive({ mode, paused, look, sheet }: SavedSprite): void {
    if (sheet) this.playing.playLater(vscode.Uri.parse(sheet, true));
    this.playback.isPausedByUser = paused;
    this.playback.look = look;
    this.playback.setMode(mode);
  }

  private step(by: number): void {
    const mode = this.playback.getMode();
    if (MODE_FACTS[mode].showsOnePose) {
      this.playing.choose(stepPose(this.playing.getStaged(), mode, by));
    } else {
      this.playback.isPausedByUser = true;
      this.windows.post({ type: 'step', by });
    }
  }

  private async whileReading<T>(fileName: string, work: Promise<T>): Promise<T> {
    this.filesBeingRead.push(fileName);
    this.draw();
    try {
      const progress = { location: vscode.ProgressLocation.Window, title: 'Reading the sheet' };
      return await vscode.window.withProgress(progress, () => work);
    } finally {
      this.filesBeingRead.splice(this.filesBeingRead.indexOf(fileName), 1);
      this.draw();
    }
  }
}
