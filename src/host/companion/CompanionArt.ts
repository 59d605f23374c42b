import * as vscode from 'vscode';
import { causeOf } from '../../domain/text';
import type { Reels } from '../../sheet/companion/drawPose';
import { forNotification } from '../plainText';
import type { SheetDocument } from '../sheet/documents/SheetDocument';
import type { SheetDocuments } from '../sheet/documents/SheetDocuments';
import { locateSheet, type CompanionSettings } from './companionSettings';
import { pandaReels, sheetReels } from './makeReels';

/** The pictures of the user's sheet, made anew when it changes, or else those of the red panda. */
export class CompanionArt implements vscode.Disposable {
  /** Resolves once the first pictures have been handed over. */
  readonly ready: Promise<void>;
  reels: Reels | undefined;
  /** The sheet could not be read, so the red panda stands in. */
  hasFailed = false;
  private following: vscode.Disposable | undefined;
  private isDisposed = false;

  constructor(
    private readonly documents: SheetDocuments,
    extensionUri: vscode.Uri,
    private readonly settings: CompanionSettings,
    private readonly onChange: () => void,
  ) {
    const usePanda = async (): Promise<void> => this.handOver(await pandaReels(extensionUri));
    this.ready = settings.sheet
      ? this.followSheet().catch((error: unknown) => {
          this.hasFailed = true;
          if (!this.isDisposed) void warnOfSheet(error);
          return usePanda();
        })
      : usePanda();
  }

  isFor({ sheet, animations }: CompanionSettings): boolean {
    const { settings } = this;
    return (
      sheet === settings.sheet && JSON.stringify(animations) === JSON.stringify(settings.animations)
    );
  }

  dispose(): void {
    this.isDisposed = true;
    this.following?.dispose();
  }

  private async followSheet(): Promise<void> {
    const document = await this.documents.open(await locateSheet(this.settings.sheet));
    if (this.isDisposed) return;
    let drawn = document.sheet;
    this.following = vscode.Disposable.from(
      this.documents.hold(document),
      this.documents.watch(document),
      document.onDidChange(() => {
        // The last good pictures stay, as on the Sprite panel.
        if (document.sheet !== drawn) this.draw(document).catch(() => undefined);
        drawn = document.sheet;
      }),
    );
    await this.draw(document);
  }

  private async draw(document: SheetDocument): Promise<void> {
    const { sheet } = document;
    const reels = await sheetReels(document, this.settings.animations);
    if (sheet === document.sheet) this.handOver(reels);
  }

  private handOver(reels: Reels): void {
    this.reels = reels;
    if (!this.isDisposed) this.onChange();
  }
}

async function warnOfSheet(error: unknown): Promise<void> {
  const commands = { 'Choose Other Art…': 'chooseSheet', 'Keep the Red Panda': 'usePanda' };
  const message = forNotification(`The companion's art cannot be read. ${causeOf(error)}`);
  const buttons = Object.keys(commands) as (keyof typeof commands)[];
  const chosen = await vscode.window.showWarningMessage(message, ...buttons);
  if (chosen) await vscode.commands.executeCommand(`sidecade.companion.${commands[chosen]}`);
}
