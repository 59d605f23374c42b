import * as v from 'valibot';
import * as vscode from 'vscode';
import { MODE_FACTS, MODES, type Mode } from '../../domain/sprite/mode';
import { causeOf } from '../../domain/text';
import { look } from '../../protocol/commands/sprite';
import type { SECTIONS } from '../../protocol/commands/table';
import type { PageMessage } from '../../protocol/messages';
import { check, fields, oneOf, text, yesOrNo } from '../../protocol/schemas';
import type { SpriteState, SpriteView } from '../../protocol/sprite';
import { stepPose } from '../../sheet/document/choosing';
import type { CorrectedSheet } from '../../sheet/document/CorrectedSheet';
import type { Arcade } from '../Arcade';
import type { Handlers } from '../commands/CommandRunner';
import { GameHost } from '../GameHost';
import { Cancelled } from '../interruptions';
import type { GameWebview } from '../panels/GameWebview';
import { askInDialog } from '../prompts';
import { ImageJobs } from '../sheet/ImageJobs';
import { Sheets } from '../sheet/Sheets';
import { foundSheet } from '../sheet/sheetSchemas';
import { SheetStore } from '../sheet/SheetStore';
import { choosingActions } from './choosingActions';
import { codeActions } from './codeActions';
import { correctingActions } from './correctingActions';
import { stateOf, viewOf } from './describeSprite';
import { openingActions } from './openingActions';
import { Playback } from './Playback';
import { playbackActions } from './playbackActions';
import type { SheetCommandContext } from './SheetCommandContext';

const savedSprite = fields({
  mode: oneOf(MODES),
  paused: yesOrNo,
  look,
  // `subject` is the file that the sheet's corrections are stored under.
  sheet: v.optional(fields({ uri: text, subject: text, found: foundSheet })),
});

type SpriteSpecs = typeof SECTIONS.sprite & typeof SECTIONS.sheet;

export class SpriteHost extends GameHost<'sprite'> {
  private readonly imageJobs = new ImageJobs(() => this.windows.visibleWebviews());
  private readonly sheets = new Sheets(
    new SheetStore(this.arcade.storage.store),
    this.imageJobs,
    () => this.refreshSheet(),
  );
  private readonly playback = new Playback();
  private readonly filesBeingRead: string[] = [];
  private hasUnreadableSheet = false;

  constructor(arcade: Arcade) {
    super('sprite', arcade);
    const { store } = arcade.storage;
    store.load(this.name, (data) => this.revive(data));
    this.windows.addSideBarView('sidecade.spriteView', store, () =>
      this.reportFailure(arcade.moveToSideBar(this.name)),
    );
  }

  getHandlers(): Handlers<SpriteSpecs> {
    const context: SheetCommandContext = {
      sheets: this.sheets,
      imageJobs: this.imageJobs,
      focusHistory: this.arcade.focusHistory,
      getMode: () => this.mode,
      getSheet: () => this.sheet,
      showNotice: (line) => this.page.showNotice(line),
      drawAndSave: () => this.drawAndSave(),
      unpause: () => {
        this.playback.isPausedByUser = false;
        return this.drawAndSave();
      },
      confirm: (question, yes) =>
        this.arcade.ask(() => askInDialog(question, yes), { isModal: true }),
      whileReading: (fileName, work) => this.whileReading(fileName, work),
    };
    return this.runner.handlersFor<SpriteSpecs>({
      ...playbackActions(this.playback, (by) => this.step(by)),
      ...openingActions(context),
      ...choosingActions(context),
      ...correctingActions(context),
      ...codeActions(context),
    });
  }

  getState(): SpriteState {
    return stateOf(this.sheet, this.mode, this.playback);
  }

  override dispose(): void {
    super.dispose();
    this.sheets.dispose();
  }

  protected override stopWork(): void {
    super.stopWork();
    this.imageJobs.cancel();
    this.sheets.getOpen()?.release();
  }

  protected getView(): SpriteView {
    const view = viewOf(this.sheet, this.mode, this.playback, this.sheets.getOpen());
    return {
      ...view,
      reading: this.filesBeingRead.at(-1),
      pendingJobs: this.imageJobs.getPending(),
    };
  }

  protected save(): Promise<unknown> {
    const open = this.sheets.getOpen();
    const saved: v.InferOutput<typeof savedSprite> = {
      mode: this.mode,
      paused: this.playback.isPausedByUser,
      look: this.playback.look,
      sheet: open && {
        uri: open.uri.toString(),
        subject: open.correctedFile,
        found: this.sheet.found,
      },
    };
    return Promise.all([
      this.arcade.storage.store.save(this.name, saved),
      this.sheets.saveCorrections(),
    ]);
  }

  protected onPageMessage(webview: GameWebview, message: PageMessage): void {
    this.imageJobs.receive(message);
    if (message.type !== 'ready' && message.type !== 'motion') return;
    if (this.playback.prefersReducedMotion !== message.reducedMotion) {
      this.playback.prefersReducedMotion = message.reducedMotion;
      this.draw();
    }
    if (message.type === 'motion') return;
    const job = this.sheets.getOpen()?.getJob();
    if (job) webview.post({ type: 'readSheet', job });
    this.imageJobs.resendTo(webview);
    this.refreshSheet();
  }

  private get mode(): Mode {
    return this.playback.getMode();
  }

  private get sheet(): CorrectedSheet {
    return this.sheets.getHistory().getSheet();
  }

  private revive(data: unknown): void {
    const { mode, paused, look, sheet } = check(savedSprite, data, 'The sprite');
    if (sheet) {
      const start = { correctedFile: sheet.subject, found: sheet.found };
      this.sheets.restore(vscode.Uri.parse(sheet.uri, true), start);
    }
    this.playback.isPausedByUser = paused;
    this.playback.look = look;
    this.playback.setMode(mode);
  }

  private step(by: number): void {
    if (MODE_FACTS[this.mode].showsOnePose) {
      this.sheets.getHistory().replace(stepPose(this.sheet, this.mode, by));
    } else {
      this.playback.isPausedByUser = true;
      this.windows.post({ type: 'step', by });
    }
  }

  /** Only a page can decode, so a hidden sprite catches up when it is next shown. */
  private refreshSheet(): void {
    const open = this.sheets.getOpen();
    if (!open || !this.page.isInSight()) return;
    const job = open.getJob();
    open.refresh().then(
      (cut) => {
        const hasRecovered = this.hasUnreadableSheet;
        this.hasUnreadableSheet = false;
        if (hasRecovered) this.page.forgetNotice();
        if (hasRecovered || cut.job !== job) void this.drawAndSave();
      },
      (error: unknown) => {
        if (error instanceof Cancelled || open !== this.sheets.getOpen()) return;
        this.hasUnreadableSheet = true;
        this.page.showNotice(
          `${causeOf(error)}${job ? ' The last good picture plays on.' : ''}`,
          true,
        );
      },
    );
  }

  private async whileReading<T>(fileName: string, work: Promise<T>): Promise<T> {
    this.filesBeingRead.push(fileName);
    this.draw();
    try {
      return await work;
    } finally {
      this.filesBeingRead.splice(this.filesBeingRead.indexOf(fileName), 1);
      await this.drawAndSave();
    }
  }
}
