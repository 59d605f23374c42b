import * as v from 'valibot';
import * as vscode from 'vscode';
import { cycle } from '../../domain/cycle';
import type { ICommand } from '../../domain/input/ICommand';
import { Clip } from '../../domain/sprite/Clip';
import { createSprite, modeOf } from '../../domain/sprite/createSprite';
import type { ISprite } from '../../domain/sprite/ISprite';
import { MODES, showsOnePose, type Mode } from '../../domain/sprite/mode';
import * as show from '../../domain/sprite/modeCommands';
import { SpriteGame } from '../../domain/sprite/SpriteGame';
import { causeOf } from '../../domain/text';
import type { PageMessage } from '../../protocol/messages';
import { argument, check, fields, oneOf, text, yesOrNo } from '../../protocol/schemas';
import type { SpriteState, SpriteView } from '../../protocol/sprite';
import { stepPose } from '../../sheet/document/choosing';
import type { CorrectedSheet } from '../../sheet/document/CorrectedSheet';
import type { Arcade } from '../Arcade';
import { GameHost } from '../GameHost';
import { Cancelled } from '../interruptions';
import type { GameWebview } from '../panels/GameWebview';
import { askChoice, askInDialog } from '../prompts';
import { ImageJobs } from '../sheet/ImageJobs';
import { Sheets } from '../sheet/Sheets';
import { foundSheet } from '../sheet/sheetSchemas';
import { SheetStore } from '../sheet/SheetStore';
import { addChoosingCommands } from './choosingCommands';
import { addCodeCommands } from './codeCommands';
import { addCorrectingCommands } from './correctingCommands';
import { framesOnStage, stateOf, viewOf } from './describeSprite';
import { addOpeningCommands } from './openingCommands';
import { lookFields, Playback } from './Playback';
import type { SheetCommandContext } from './SheetCommandContext';

const savedSprite = fields({
  mode: oneOf(MODES),
  paused: yesOrNo,
  look: fields(lookFields),
  sheet: v.optional(fields({ uri: text, subject: text, found: foundSheet })),
});
const modeArgument = fields({ mode: oneOf(MODES) });
const lookArgument = fields(v.partial(v.object(lookFields)).entries);

export class SpriteHost extends GameHost<'sprite'> implements show.IModeSwitch {
  private readonly imageJobs = new ImageJobs(() => this.windows.visibleWebviews());
  private readonly sheets = new Sheets(new SheetStore(this.arcade.store), this.imageJobs, () =>
    this.refreshSheet(),
  );
  private readonly playback = new Playback();
  private readonly game = new SpriteGame(this.input.controllers, this.spriteFor('running'));
  private readonly modeCommands = new Map<string, ICommand>([
    ['showStill', new show.ShowStillCommand(this)],
    ['showAnimated', new show.ShowAnimatedCommand(this)],
    ['showFloating', new show.ShowFloatingCommand(this)],
    ['showRunning', new show.ShowRunningCommand(this)],
  ]);
  private readonly filesBeingRead: string[] = [];
  private hasUnreadableSheet = false;

  constructor(arcade: Arcade) {
    super('sprite', arcade);
    this.disposables.push(this.sheets);
    arcade.store.load(this.name, (data) => this.revive(data));
    this.windows.addSideBarView('sidecade.spriteView', arcade.store, () =>
      this.reportFailure(arcade.moveToSideBar(this)),
    );
    this.addPlayback();

    const context: SheetCommandContext = {
      sheets: this.sheets,
      imageJobs: this.imageJobs,
      focusHistory: arcade.focusHistory,
      getMode: () => this.mode,
      getSheet: () => this.sheet,
      addAction: (name, action) => this.addAction(name, action),
      showNotice: (line) => this.showNotice(line),
      drawAndSave: () => this.drawAndSave(),
      unpause: () => {
        this.playback.isPausedByUser = false;
        return this.drawAndSave();
      },
      confirm: (question, yes) => arcade.keepingKeyboard(() => askInDialog(question, yes)),
      showPanel: () => arcade.windowChanges.add(() => this.windows.showPanel()),
      showAnywhere: async (takeFocus) => {
        if (takeFocus) arcade.enter(this.name);
        await this.windows.showAnywhere(takeFocus);
      },
      whileReading: (fileName, work) => this.whileReading(fileName, work),
    };
    addOpeningCommands(context);
    addChoosingCommands(context);
    addCorrectingCommands(context);
    addCodeCommands(context);
  }

  getState(): SpriteState {
    return stateOf(this.sheet, this.mode, this.playback);
  }

  setMode(mode: Mode): void {
    this.game.setSprite(this.spriteFor(mode));
  }

  override stop(): void {
    super.stop();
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

  protected getSaved(): v.InferOutput<typeof savedSprite> {
    const open = this.sheets.getOpen();
    const sheet = open && {
      uri: open.uri.toString(),
      subject: open.correctedFile,
      found: this.sheet.found,
    };
    return {
      mode: this.mode,
      paused: this.playback.isPausedByUser,
      look: this.playback.look,
      sheet,
    };
  }

  protected override save(): Promise<unknown> {
    return Promise.all([super.save(), this.sheets.saveCorrections()]);
  }

  /** The frame clock runs in the page, so no time passes here. */
  protected override update(): void {
    const before = this.game.getSprite();
    this.game.update(0);
    if (this.game.getSprite() === before) return;
    this.forgetNotice();
    void this.drawAndSave();
  }

  protected override onPageMessage(page: GameWebview, message: PageMessage): void {
    this.imageJobs.receive(message);
    if (message.type !== 'ready' && message.type !== 'motion') return;
    this.playback.prefersReducedMotion = message.reducedMotion;
    if (message.type === 'motion') return this.draw();
    const job = this.sheets.getOpen()?.getJob();
    if (job) page.post({ type: 'readSheet', job });
    this.imageJobs.resendTo(page);
    this.refreshSheet();
  }

  private get mode(): Mode {
    return modeOf(this.game.getSprite());
  }

  private get sheet(): CorrectedSheet {
    return this.sheets.getHistory().getSheet();
  }

  private spriteFor(mode: Mode): ISprite {
    const frames = framesOnStage(this.sheet, mode).flatMap(
      (index) => this.sheet.frames[index] ?? [],
    );
    return createSprite(mode, new Clip(frames), { width: 0, height: 0 });
  }

  private revive(data: unknown): void {
    const { mode, paused, look, sheet } = check(savedSprite, data, 'The sprite');
    if (sheet) {
      const start = { correctedFile: sheet.subject, found: sheet.found };
      this.sheets.restore(vscode.Uri.parse(sheet.uri, true), start);
    }
    this.playback.isPausedByUser = paused;
    this.playback.look = look;
    this.setMode(mode);
  }

  private addPlayback(): void {
    for (const [name, command] of this.modeCommands) {
      this.addAction(name, { act: () => command.execute() });
      this.input.hold(`sidecade.sprite.${name}`, command);
    }
    this.addAction('setMode', {
      ask: () =>
        askChoice(
          'Which mode?',
          MODES.map((mode) => ({ label: mode, value: { mode } })),
        ),
      read: (given) => argument(modeArgument, given),
      act: ({ mode }) => this.setMode(mode),
    });
    this.addAction('nextMode', { act: () => this.setMode(cycle(MODES, this.mode)) });
    this.addAction('togglePause', { act: () => this.playback.togglePause() });
    this.addAction('stepForward', { act: () => this.step(1) });
    this.addAction('stepBack', { act: () => this.step(-1) });
    this.addAction('setLook', {
      read: (given) => argument(lookArgument, given ?? {}),
      act: (change) => {
        const { look } = this.playback;
        const { speed = look.speed, scale = look.scale, backdrop = look.backdrop } = change;
        this.playback.look = { speed, scale, backdrop };
      },
    });
    this.arcade.commands.add('sprite.openInSideBar', async () => {
      await this.arcade.moveToSideBar(this);
      return this.getState();
    });
  }

  private step(by: number): void {
    if (showsOnePose(this.mode)) {
      this.sheets.getHistory().replace(stepPose(this.sheet, this.mode, by));
    } else {
      this.playback.isPausedByUser = true;
      this.windows.post({ type: 'step', by });
    }
  }

  /** Only a page can decode, so a hidden sprite catches up when it is next shown. */
  private refreshSheet(): void {
    const open = this.sheets.getOpen();
    if (!open || this.windows.visibleWebviews().length === 0) return;
    const job = open.getJob();
    open.refresh().then(
      (cut) => {
        if (this.hasUnreadableSheet) this.showNotice(undefined);
        this.hasUnreadableSheet = false;
        if (cut.job !== job) void this.drawAndSave();
      },
      (error: unknown) => {
        if (error instanceof Cancelled || open !== this.sheets.getOpen()) return;
        this.hasUnreadableSheet = true;
        this.showNotice(`${causeOf(error)}${job ? ' The last good picture plays on.' : ''}`, true);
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
