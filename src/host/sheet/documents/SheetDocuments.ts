import * as vscode from 'vscode';
import { causeOf } from '../../../domain/text';
import { NO_CORRECTIONS, type Corrections } from '../../../sheet/document/corrections';
import { forNotification } from '../../plainText';
import type { Storage } from '../../storage/Storage';
import { workers } from '../loading/workers';
import { ConfirmedCuts } from './ConfirmedCuts';
import { CorrectionsFile, possibleOwners } from './CorrectionsFile';
import { identityOf, loadDocument, locate, type Located } from './loadDocument';
import { migrateSheets } from './migrateSheets';
import { disown, newsOfAdoption, type Orphan } from './orphans';
import { RecentSheets } from './RecentSheets';
import { Renames, type Rename } from './Renames';
import type { SheetDocument } from './SheetDocument';
import { MISSING_ATLAS_WAIT_MS } from './SheetSource';
import { SheetWatcher } from './SheetWatcher';
import { StatedSizes, type IStatementSearch } from './StatedSizes';
import { UNSAVED, UnsavedWork } from './UnsavedWork';

/** Documents that nothing shows are kept a while, for their undo and for the next command. */
const MOST_IDLE = { documents: 8, bytes: 32 * 2 ** 20 };

interface Use {
  holders: number;
  watchers: number;
  watcher?: SheetWatcher;
}

/** The one document of each sheet, however many views and commands ask for it. */
export class SheetDocuments implements vscode.Disposable {
  readonly recent: RecentSheets;
  readonly renames: Renames;
  private readonly unsavedWork: UnsavedWork;
  private readonly confirmedCuts: ConfirmedCuts;
  private readonly statedSizes = new StatedSizes();
  /** The one used last comes last. */
  private readonly uses = new Map<SheetDocument, Use>();
  private readonly loading = new Map<string, Promise<SheetDocument>>();
  private readonly changed = new vscode.EventEmitter<SheetDocument>();
  /** Any of the documents has changed. */
  readonly onDidChange = this.changed.event;

  constructor(private readonly storage: Storage) {
    migrateSheets(storage.store);
    this.unsavedWork = new UnsavedWork(storage.store, (key) => storage.catchUp(key));
    this.confirmedCuts = new ConfirmedCuts(storage.store);
    this.recent = new RecentSheets(storage.store);
    this.renames = new Renames((rename) => this.follow(rename));
  }

  /** From now on, a plain image is cut to the frame size that the code states. */
  followCode(search: IStatementSearch): void {
    this.statedSizes.search = search;
    search.onDidChange(() => {
      for (const [document, { watcher }] of this.uses)
        if (watcher) void this.statedSizes.update(document);
    });
  }

  /** The document as it was last read; `refresh` brings it up to date. */
  async open(uri: vscode.Uri): Promise<SheetDocument> {
    this.storage.store.release();
    await this.renames.settled();
    const key = uri.toString();
    const known = [...this.uses.keys()].find((each) => each.uri.toString() === key);
    const document = known ?? (await this.once(key, () => this.locateAndLoad(uri)));
    this.touch(document);
    if (known) await this.statedSizes.update(document);
    return document;
  }

  /** The document as its files are now. Rejects if they cannot be read. */
  async openAfresh(uri: vscode.Uri): Promise<SheetDocument> {
    const document = await this.open(uri);
    await document.inTurn(() => document.refresh({ isThorough: false }));
    if (document.problems.source) throw new Error(document.problems.source);
    return document;
  }

  /** The sheet's document, if it has one already. */
  find(located: Located): SheetDocument | undefined {
    const identity = identityOf(located);
    return [...this.uses.keys()].find(
      ({ source }) => identityOf({ uri: source.uri, files: source.cut.files }) === identity,
    );
  }

  /** With unsaved work. Unlike `open`, it cuts nothing, searches nothing and never shows a message. */
  async readCorrectionsOf(located: Located): Promise<Corrections> {
    const document = this.find(located);
    if (document?.isUnsaved()) return document.sheet.corrections;
    for (const owner of possibleOwners(located.uri, located.files)) {
      const work = document ? undefined : this.unsavedWork.load(owner.toString());
      const corrections =
        work?.corrections ?? (await new CorrectionsFile(owner).read().catch(() => undefined));
      if (corrections && corrections !== NO_CORRECTIONS) return corrections;
    }
    return NO_CORRECTIONS;
  }

  /** Keeps it the document of its sheet. */
  hold(document: SheetDocument): vscode.Disposable {
    const use = this.touch(document);
    use.holders++;
    return new vscode.Disposable(() => {
      use.holders--;
      this.dropIdle();
    });
  }

  /** Has a document that is held follow its files, starting now. */
  watch(document: SheetDocument): vscode.Disposable {
    const use = this.touch(document);
    if (use.watchers++ === 0) this.startWatching(document, use);
    return new vscode.Disposable(() => {
      if (--use.watchers === 0) this.stopWatching(use);
    });
  }

  /** The same for a sheet that the user is working on: a worker stays ready for its next save. */
  watchClosely(document: SheetDocument): vscode.Disposable {
    return vscode.Disposable.from(this.watch(document), workers().expectWork());
  }

  dispose(): void {
    this.renames.dispose();
    for (const use of this.uses.values()) this.stopWatching(use);
  }

  private async locateAndLoad(uri: vscode.Uri): Promise<SheetDocument> {
    const located = await locate(uri, this.unsavedWork);
    const load = async (): Promise<SheetDocument> => {
      const { document, orphan } = await loadDocument(
        located,
        this.unsavedWork,
        this.confirmedCuts,
        this.statedSizes,
      );
      document.onDidChange(() => this.changed.fire(document));
      const adopter = orphan ? await this.settleAdoption(document, orphan) : document;
      this.touch(adopter);
      return adopter;
    };
    return this.find(located) ?? this.once(`sheet of ${identityOf(located)}`, load);
  }

  /** The old name may still have a document, which must not keep the corrections too. */
  private async settleAdoption(document: SheetDocument, orphan: Orphan): Promise<SheetDocument> {
    void vscode.window.showInformationMessage(forNotification(newsOfAdoption(orphan)));
    const old = [...this.uses.keys()].find(
      ({ file }) => file.owner.toString() === orphan.owner.toString(),
    );
    if (old && orphan.isGone) {
      await this.followOtherProgram(old, document.uri);
      return old;
    }
    await old?.inTurn(() => old.edit('Give Up Corrections', NO_CORRECTIONS));
    return document;
  }

  private async followOtherProgram(document: SheetDocument, to: vscode.Uri): Promise<void> {
    const { owner } = document.file;
    await this.renames.report(document.uri, to);
    if (document.file.owner !== owner) await disown({ owner }, this.unsavedWork);
  }

  private once(key: string, load: () => Promise<SheetDocument>): Promise<SheetDocument> {
    const loading = this.loading.get(key) ?? load().finally(() => this.loading.delete(key));
    this.loading.set(key, loading);
    return loading;
  }

  private touch(document: SheetDocument): Use {
    const use = this.uses.get(document) ?? { holders: 0, watchers: 0 };
    this.uses.delete(document);
    this.uses.set(document, use);
    this.dropIdle();
    return use;
  }

  private dropIdle(): void {
    const idle = [...this.uses].filter(([each, { holders }]) => holders === 0 && !each.isBusy());
    let bytes = 0;
    idle.reverse().forEach(([document], age) => {
      for (const picture of document.source.cut.pictures) bytes += picture.length;
      if (age > 0 && (age >= MOST_IDLE.documents || bytes > MOST_IDLE.bytes))
        this.uses.delete(document);
    });
  }

  private startWatching(document: SheetDocument, use: Use): void {
    const refresh = (isThorough: boolean): void => {
      this.refresh(document, use, isThorough).catch(reportFailure);
    };
    use.watcher = new SheetWatcher(document.uri, refresh);
    refresh(false);
    void this.statedSizes.update(document);
  }

  private stopWatching(use: Use): void {
    use.watcher?.dispose();
    use.watcher = undefined;
  }

  private async refresh(document: SheetDocument, use: Use, isThorough: boolean): Promise<void> {
    use.watcher?.watch(document.source.cut.files.names);
    await this.renames.settled();
    await document.inTurn(() => document.refresh({ isThorough }));
    use.watcher?.watch(document.source.cut.files.names);
    if (document.source.isWaitingForAtlas()) use.watcher?.notifyAfter(MISSING_ATLAS_WAIT_MS);
    const renamed = document.problems.source && (await document.source.findRenamed());
    if (renamed) await this.followOtherProgram(document, renamed);
  }

  private async follow(rename: Rename): Promise<void> {
    const { store } = this.storage;
    for (const [document, use] of [...this.uses]) {
      const [uri, owner] = [rename(document.uri), rename(document.file.owner)];
      if (!uri && !owner) continue;
      await document.inTurn(() =>
        document.moveTo(uri ?? document.uri, owner ?? document.file.owner),
      );
      if (!use.watcher) continue;
      this.stopWatching(use);
      this.startWatching(document, use);
    }
    const renameKey = (key: string): string | undefined =>
      rename(vscode.Uri.parse(key))?.toString();
    await store.renameKeys(UNSAVED, renameKey);
    this.recent.follow(renameKey);
  }
}

function reportFailure(error: unknown): void {
  void vscode.window.showErrorMessage(forNotification(causeOf(error)));
}
