import * as vscode from 'vscode';
import { causeOf } from '../../../domain/text';
import type { Statement } from '../../../sheet/code/statedSize';
import { CorrectedSheet } from '../../../sheet/document/CorrectedSheet';
import { NO_CORRECTIONS, type Corrections } from '../../../sheet/document/corrections';
import { isInDoubt } from '../../../sheet/document/cuts';
import { fitCorrections } from '../../../sheet/document/fitCorrections';
import { mergeCorrections } from '../../../sheet/document/mergeCorrections';
import { isSameCorrections, writeCorrections } from '../../../sheet/document/writeCorrections';
import { describeFileError } from '../../fileErrors';
import { Queue } from '../../Queue';
import type { Confirm } from '../exporting';
import type { ConfirmedCuts } from './ConfirmedCuts';
import { CorrectionsFile, hasCorrectionsFile, possibleOwners } from './CorrectionsFile';
import type { SheetSource } from './SheetSource';
import type { Unsaved, UnsavedWork } from './UnsavedWork';

const MOST_UNDOS = 200;

/** One step of undo. */
export interface Edit {
  readonly label: string;
  readonly before: Corrections;
  readonly after: Corrections;
  /** How many merges there had been. After another, going back must spare what it brought. */
  readonly merges: number;
}

export interface Change {
  readonly edit?: Edit;
  /** Something that happened unasked, for the user to know. */
  readonly news?: string;
}

/**
 * One sheet with its corrections, shared by every view of it. Its methods that change it must be
 * called within `inTurn`.
 */
export class SheetDocument {
  sheet: CorrectedSheet;
  /** Why the images or the corrections file cannot be read just now. */
  readonly problems: { source?: string; file?: string; otherFile?: string; storage?: string } = {};
  /** As last read from the file, and the same fitted to the image as it is now. */
  private inFile = NO_CORRECTIONS;
  private saved = NO_CORRECTIONS;
  private stored: Unsaved | undefined;
  private hasGridConflict = false;
  private merges = 0;
  private turnsWaiting = 0;
  private readonly history: Edit[] = [];
  private readonly queue = new Queue();
  private readonly changed = new vscode.EventEmitter<Change>();
  readonly onDidChange = this.changed.event;

  constructor(
    readonly source: SheetSource,
    public file: CorrectionsFile,
    private readonly unsavedWork: UnsavedWork,
    private readonly confirmedCuts: ConfirmedCuts,
  ) {
    this.sheet = new CorrectedSheet(source.cut.found, NO_CORRECTIONS);
  }

  get uri(): vscode.Uri {
    return this.source.uri;
  }

  inTurn<T>(task: () => T | Promise<T>): Promise<T> {
    this.turnsWaiting++;
    const turn = async (): Promise<T> => {
      if (await this.unsavedWork.hasChangedElsewhere(this.key)) await this.takeOtherTabsWork();
      return task();
    };
    return this.queue.add(turn).finally(() => this.turnsWaiting--);
  }

  isBusy(): boolean {
    return this.turnsWaiting > 0;
  }

  isUnsaved(): boolean {
    return !isSameCorrections(this.sheet.corrections, this.saved);
  }

  isUnsureOfCut(): boolean {
    return isInDoubt(this.sheet) && !this.confirmedCuts.has(this.sheet.found.fingerprint);
  }

  /** The user has said that the first cut is right. It is no edit. */
  confirmCut(): void {
    const { isUnsure, fingerprint } = this.sheet.found;
    if (!isUnsure) return;
    this.confirmedCuts.add(fingerprint);
    this.changed.fire({});
  }

  listProblems(): string[] {
    return Object.values(this.problems).filter((problem) => typeof problem === 'string');
  }

  /** Reads the corrections file, and merges it with work from before a reload or a rename. */
  async start(work: Unsaved | undefined): Promise<void> {
    // Without work, the source is already cut as the file says.
    const inFile = work?.base ?? (await this.file.read().catch(() => NO_CORRECTIONS));
    await this.show(work?.corrections ?? inFile);
    [this.inFile, this.saved] = [inFile, work ? this.fitted(inFile) : this.sheet.corrections];
    await this.readFile(work && {});
  }

  /** Reads the files again. What cannot be read is noted in `problems`, and the sheet stays. */
  async refresh({ isThorough }: { isThorough: boolean }): Promise<void> {
    const [before, hadProblem] = [this.source.cut, this.problems.source];
    try {
      await this.source.reread(isThorough);
      this.problems.source = undefined;
    } catch (error) {
      // The corrections file may be away for the same reason, which is not a deletion.
      this.problems.source = causeOf(error);
      this.changed.fire({});
      return;
    }
    const hasNewArt = this.source.cut !== before;
    if (hasNewArt) await this.fitToNewCut();
    await this.chooseFile();
    await this.readFile(hasNewArt || hadProblem !== undefined ? {} : undefined);
  }

  /** Takes what the code now says of the frames. It is no edit, and leaves a saved sheet saved. */
  async restate(statements: readonly Statement[]): Promise<void> {
    const before = this.source.cut;
    await this.source.restate(statements);
    if (this.source.cut === before) return;
    await this.fitToNewCut();
    await this.announce({});
  }

  /**
   * A change that can be undone. If it throws, nothing has changed. Where it cuts the image anew,
   * stored rectangles go to the new frames, unless it `keepsRectangles`.
   */
  async edit(
    label: string,
    corrections: Corrections,
    { keepsRectangles = false } = {},
  ): Promise<void> {
    const before = this.sheet.corrections;
    const isRecut = !this.source.isCutAs(corrections);
    if (!isRecut && isSameCorrections(before, corrections)) return;
    await this.source.recut(corrections, { mayFallBack: false });
    const { found } = this.source.cut;
    this.sheet = new CorrectedSheet(
      found,
      isRecut ? fitCorrections(corrections, found, !keepsRectangles) : corrections,
    );
    await this.announce({ edit: this.record(label, before) });
  }

  /** For VS Code's undo and redo. */
  async travel(edit: Edit, direction: 'undo' | 'redo'): Promise<void> {
    const [from, to] = direction === 'undo' ? [edit.after, edit.before] : [edit.before, edit.after];
    if (direction === 'redo') this.history.push(edit);
    else if (this.history.at(-1) === edit) this.history.pop();
    await this.goTo(from, to, edit);
    await this.announce({});
  }

  /** Takes back the last change. To an open editor, whose stack only VS Code can pop, that is an edit. */
  async undo(): Promise<void> {
    const [last, before] = [this.history.pop(), this.sheet.corrections];
    if (!last) return;
    await this.goTo(last.after, last.before, last);
    await this.announce({ edit: this.editFrom(`Undo ${last.label}`, before) });
  }

  /** The steps from what is saved to now. Those that are no longer known count as one. */
  unsavedEdits(): Edit[] {
    const edits: Edit[] = [];
    let earliest = this.sheet.corrections;
    for (const edit of this.history.toReversed()) {
      if (isSameCorrections(earliest, this.saved) || !isSameCorrections(earliest, edit.after))
        break;
      edits.unshift(edit);
      earliest = edit.before;
    }
    if (isSameCorrections(earliest, this.saved)) return edits;
    return [{ ...this.editFrom('Unsaved Corrections', this.saved), after: earliest }, ...edits];
  }

  /** `through` is the file that the user has open, where an image and an atlas share the sheet. */
  async save(confirm: Confirm, through?: vscode.Uri): Promise<void> {
    await this.chooseFile(through);
    await this.refresh({ isThorough: false });
    if (this.problems.source) await this.readFile(undefined);
    if (this.problems.file) throw new Error(this.problems.file);
    const { corrections } = this.sheet;
    if (this.hasGridConflict && this.inFile.grid) {
      const { width, height } = this.inFile.grid;
      await confirm(
        `${this.file.name} has been given a grid of ${width} × ${height}. Replace it with yours?`,
        'Replace',
      );
    }
    if (!isSameCorrections(corrections, this.inFile))
      await this.file.write(writeCorrections(corrections));
    [this.inFile, this.saved, this.hasGridConflict] = [await this.file.read(), corrections, false];
    await this.announce({});
  }

  /** `undo` brings the work back. */
  async revert(): Promise<void> {
    const before = this.sheet.corrections;
    await this.show(this.saved);
    [this.saved, this.hasGridConflict] = [this.sheet.corrections, false];
    this.record('Revert', before);
    await this.readFile({});
  }

  /** For when Save Atlas has written the corrections into the atlas that the sheet comes from. */
  async dropCorrections(confirm: Confirm): Promise<void> {
    // An atlas has no field for these two.
    const { faces, erased } = this.sheet.corrections;
    await this.source.reread(true).finally(() => this.show({ ...NO_CORRECTIONS, faces, erased }));
    this.history.length = 0;
    this.merges++;
    await this.announce({});
    if (this.inFile !== NO_CORRECTIONS) await this.save(confirm);
  }

  /** If the corrections file has not come along, what it held becomes unsaved work. */
  async moveTo(uri: vscode.Uri, owner: vscode.Uri): Promise<void> {
    this.source.uri = uri;
    await this.moveFile(owner);
    if ((await this.file.read().catch(() => undefined)) === NO_CORRECTIONS) {
      this.inFile = this.saved = NO_CORRECTIONS;
    }
    await this.refresh({ isThorough: true });
    await this.announce({});
  }

  private get key(): string {
    return this.file.owner.toString();
  }

  private async fitToNewCut(): Promise<void> {
    const wasSaved = !this.isUnsaved();
    const saved = this.fitted(this.saved);
    await this.show(this.sheet.corrections);
    this.saved = wasSaved ? this.sheet.corrections : saved;
  }

  /** Browser tabs on one folder share what is stored, so each must keep the other's changes. */
  private async takeOtherTabsWork(): Promise<void> {
    const work = this.unsavedWork.load(this.key);
    if (work) await this.merge(this.stored?.corrections ?? work.base, work.corrections);
    await this.readFile({});
  }

  /** While there is no file, one that appears beside the image or the atlas is the sheet's. */
  private async chooseFile(preferred?: vscode.Uri): Promise<void> {
    const owners = possibleOwners(this.uri, this.source.cut.files);
    const hasFile = owners.length > 1 ? await Promise.all(owners.map(hasCorrectionsFile)) : [];
    const withFile = owners.filter((_, at) => hasFile[at]);
    const is = (wanted: vscode.Uri | undefined) => (each: vscode.Uri) =>
      each.toString() === wanted?.toString();
    const owner = withFile.find(is(this.file.owner)) ?? withFile[0] ?? owners.find(is(preferred));
    if (owner) await this.moveFile(owner);

    const other = withFile.find((each) => each !== owner);
    const problem =
      other &&
      `${new CorrectionsFile(other).name} is for this sheet too, but only ${this.file.name} is used. Move its lines there, and delete it.`;
    if (problem === this.problems.otherFile) return;
    this.problems.otherFile = problem;
    this.changed.fire({});
  }

  private async moveFile(owner: vscode.Uri): Promise<void> {
    const oldKey = this.key;
    if (owner.toString() === oldKey) return;
    [this.file, this.stored] = [new CorrectionsFile(owner), undefined];
    await this.store();
    await this.unsavedWork.save(oldKey, undefined);
  }

  /** Merges what has changed in the corrections file. `change` is announced even if nothing has. */
  private async readFile(change: Change | undefined): Promise<void> {
    const hadProblem = this.problems.file;
    this.problems.file = undefined;
    const theirs = await this.file.read().catch((error: unknown) => {
      this.problems.file = causeOf(error);
      return this.inFile;
    });
    if (!isSameCorrections(theirs, this.inFile)) {
      const wasSaved = !this.isUnsaved();
      const keptBoth = await this.merge(this.saved, theirs);
      this.saved = wasSaved ? this.sheet.corrections : this.fitted(theirs);
      const news = `${this.file.name} has changed, and is merged with your unsaved work.`;
      change = wasSaved ? { ...change } : { news: [news, ...keptBoth].join(' ') };
    }
    this.inFile = theirs;
    if (change ?? hadProblem !== this.problems.file) await this.announce(change ?? {});
  }

  private async merge(base: Corrections, theirs: Corrections): Promise<readonly string[]> {
    const merged = mergeCorrections(this.fitted(base), this.sheet.corrections, this.fitted(theirs));
    this.hasGridConflict ||= merged.hasGridConflict;
    this.merges++;
    await this.show(merged.corrections);
    return merged.keptBoth;
  }

  private goTo(from: Corrections, to: Corrections, { merges }: Edit): Promise<void> {
    if (merges === this.merges) return this.show(to);
    const { corrections } = this.sheet;
    return this.show(mergeCorrections(this.fitted(from), corrections, this.fitted(to)).corrections);
  }

  private async show(corrections: Corrections): Promise<void> {
    // Erased patches move with their frames, and must then be erased again.
    for (let pass = 0; pass < 2 && (pass === 0 || !this.source.isCutAs(corrections)); pass++) {
      await this.source.recut(corrections, { mayFallBack: true });
      corrections = fitCorrections(corrections, this.source.cut.found);
    }
    this.sheet = new CorrectedSheet(this.source.cut.found, corrections);
  }

  /** Corrections with another grid or background are left as they are, as their frames are not these. */
  private fitted(corrections: Corrections): Corrections {
    const isComparable = this.source.isCutAs({
      ...corrections,
      erased: this.sheet.corrections.erased,
    });
    return isComparable ? fitCorrections(corrections, this.source.cut.found) : corrections;
  }

  private editFrom(label: string, before: Corrections): Edit {
    return { label, before, after: this.sheet.corrections, merges: this.merges };
  }

  private record(label: string, before: Corrections): Edit {
    const edit = this.editFrom(label, before);
    if (this.history.push(edit) > MOST_UNDOS) this.history.shift();
    return edit;
  }

  /** Resolves once the unsaved work is stored. */
  private async announce(change: Change): Promise<void> {
    this.changed.fire(change);
    const hadProblem = this.problems.storage;
    this.problems.storage = await this.store().then(
      () => undefined,
      (error: unknown) => `Your unsaved work could not be stored: ${describeFileError(error)}.`,
    );
    if (hadProblem !== this.problems.storage) this.changed.fire({});
  }

  private async store(): Promise<void> {
    const { corrections } = this.sheet;
    const work = this.isUnsaved() ? { base: this.saved, corrections } : undefined;
    await this.unsavedWork.save(this.key, work);
    this.stored = work;
  }
}
