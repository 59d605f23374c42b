import * as vscode from 'vscode';
import { moodOf, type Mood } from '../../domain/companion/mood';
import type { SECTIONS } from '../../protocol/commands/table';
import type { Arcade } from '../Arcade';
import type { Handlers } from '../commands/CommandRunner';
import { Queue } from '../Queue';
import type { Rename } from '../sheet/documents/Renames';
import type { SheetDocuments } from '../sheet/documents/SheetDocuments';
import type { SpriteHost } from '../sprite/SpriteHost';
import { artCommands } from './artCommands';
import { CompanionArt } from './CompanionArt';
import { addressOf, locateSheet, readSettings, SECTION, writeSettings } from './companionSettings';
import type { CompanionSettings } from './companionSettings';
import { MoodClock } from './MoodClock';
import { Seat } from './Seat';

/** In `globalState`, which two windows can overwrite. Here that loses little. */
const LAST_PLACE = 'companionPlace';

/** Joins the moods to the text editor and the Sprite panel, as the settings ask. Off, it only watches those. */
export class Companion implements vscode.Disposable {
  private settings = readSettings();
  private readonly clock = new MoodClock(() => this.show());
  private art: CompanionArt | undefined;
  private seat: Seat | undefined;
  /** So that a double click on the toggle ends as two single ones would. */
  private readonly changes = new Queue();
  private readonly listeners: vscode.Disposable;

  constructor(
    private readonly arcade: Arcade,
    private readonly documents: SheetDocuments,
    private readonly sprite: SpriteHost,
  ) {
    this.listeners = vscode.Disposable.from(
      vscode.workspace.onDidChangeConfiguration((event) => {
        if (event.affectsConfiguration(SECTION)) this.apply();
      }),
      documents.renames.onDidRename(({ rename }) => this.follow(rename).catch(() => undefined)),
      sprite.onWillChange(() => this.clock.tell('stir')),
    );
    this.apply();
  }

  getState(): { mood: Mood } {
    return { mood: moodOf(this.clock.pose) };
  }

  getHandlers(): Handlers<typeof SECTIONS.companion> {
    return {
      'companion.toggle': () => this.toggle(),
      'companion.pet': () => {
        this.clock.tell('pet');
        this.show();
        return this.getState();
      },
      ...artCommands(this.documents, {
        change: (decide) => this.change(decide),
        retryArt: () => this.retryArt(),
        turnedOn: () => this.turnedOn(),
        getState: () => this.getState(),
      }),
    };
  }

  dispose(): void {
    for (const part of [this.listeners, this.clock, this.art, this.seat]) part?.dispose();
  }

  private async toggle(): Promise<object> {
    const state = await this.change(({ place, reactions }) =>
      place === 'off' && !reactions ? this.turnedOn() : { place: 'off', reactions: false },
    );
    if (vscode.window.visibleTextEditors.length === 0) {
      const news = readSettings().reactions ? 'is on. Open a file to meet it' : 'is off';
      void vscode.window.showInformationMessage(`The companion ${news}.`);
    }
    return state;
  }

  private turnedOn(): Partial<CompanionSettings> {
    const wasInGutter = this.arcade.context.globalState.get(LAST_PLACE) === 'gutter';
    return { place: wasInGutter ? 'gutter' : 'cursor', reactions: true };
  }

  /** Changes the settings, and resolves to the state once the result is on screen. */
  private change(decide: (now: CompanionSettings) => Partial<CompanionSettings>): Promise<object> {
    return this.changes.add(async () => {
      await writeSettings(decide(readSettings()));
      await this.art?.ready;
      return this.getState();
    });
  }

  private async follow(rename: Rename): Promise<void> {
    const { sheet } = this.settings;
    const renamed = sheet && rename(await locateSheet(sheet));
    if (renamed) await this.change(() => ({ sheet: addressOf(renamed) }));
  }

  private apply(): void {
    const { extensionUri, globalState } = this.arcade.context;
    const before = this.settings;
    const settings = (this.settings = readSettings());
    const { place } = settings;
    this.clock.setListening(settings.reactions);
    if (place === 'off' || !this.art?.isFor(settings)) {
      this.art?.dispose();
      this.art =
        place === 'off'
          ? undefined
          : new CompanionArt(this.documents, extensionUri, settings, () => this.sit());
    }
    if (place !== before.place) this.sit();
    if (place !== 'off' && globalState.get(LAST_PLACE, 'cursor') !== place)
      void globalState.update(LAST_PLACE, place);
  }

  private sit(): void {
    const [{ place }, reels] = [this.settings, this.art?.reels];
    this.seat?.dispose();
    this.seat = reels && place !== 'off' ? new Seat(place, reels, this.clock.pose) : undefined;
  }

  /** For a file that is back, and is chosen again. */
  private retryArt(): void {
    if (!this.art?.hasFailed) return;
    this.art.dispose();
    this.art = undefined;
    this.apply();
  }

  private show(): void {
    const [{ pose }, { reactions, sheet, animations }] = [this.clock, this.settings];
    const { uri } = this.sprite.playing;
    this.seat?.show(pose);
    // Someone who is looking at their own art, and has not asked for moods, clicks only for the keyboard.
    if (!reactions && uri) return this.sprite.react(undefined);
    this.sprite.react({ pose, assigned: uri && addressOf(uri) === sheet ? animations : {} });
  }
}
