import * as vscode from 'vscode';
import type { Size } from '../../../domain/geometry';
import { isSameSize, statedSizeOn, type Statement } from '../../../sheet/code/statedSize';
import type { Cutting } from '../../../sheet/FoundSheet';
import { cutSheet, cutWithSavedSettings, isSameCutting, type Cut } from '../loading/cutSheet';
import type { SheetFiles } from '../loading/SheetFiles';
import { haveSameContent, readSheetFiles } from '../loading/readSheetFiles';
import { beside, exists, nameOf } from '../sheetFiles';
import { ENDING } from './CorrectionsFile';

/** Some programs delete an atlas before rewriting it, so a missing one is waited for. */
export const MISSING_ATLAS_WAIT_MS = 3000;

/** Whether only its pixels, and no atlas or animation, tell its frames. */
export function isPlainImage({ atlas, images }: SheetFiles): boolean {
  return !atlas && images.length === 1 && images[0]?.info.frameCount === 1;
}

/** The user's decisions, with the frame size that the code states for these files. */
export function withStatedSize(
  cutting: Cutting,
  statements: readonly Statement[],
  files: SheetFiles,
): Cutting {
  const image = isPlainImage(files) ? files.images[0] : undefined;
  return { ...cutting, statedSize: image && statedSizeOn(statements, image.info) };
}

/** A sheet's images and atlas on disk, and the frames last found in them. */
export class SheetSource {
  private stamp: string | undefined;
  private neighbours: readonly string[] | undefined;
  private atlasGoneSince: number | undefined;
  private isAtWork = false;
  private readonly cuttingChanged = new vscode.EventEmitter<void>();
  readonly onDidStartOrStopCutting = this.cuttingChanged.event;

  constructor(
    public uri: vscode.Uri,
    public cut: Cut,
    private cutting: Cutting,
    private statements: readonly Statement[],
  ) {}

  getStatedSize(): Size | undefined {
    return withStatedSize({}, this.statements, this.cut.files).statedSize;
  }

  isCutAs(cutting: Cutting): boolean {
    return isSameCutting(this.cutting, cutting);
  }

  isCutting(): boolean {
    return this.isAtWork;
  }

  isWaitingForAtlas(): boolean {
    return this.atlasGoneSince !== undefined;
  }

  /** Unless `mayFallBack`, a grid or colours that leave no frame are refused, and nothing changes. */
  async recut(cutting: Cutting, { mayFallBack }: { mayFallBack: boolean }): Promise<void> {
    if (this.isCutAs(cutting)) return;
    this.cut = await this.tryCutting(cutting, { mayFallBack });
    this.cutting = cutting;
  }

  /** A cut that changes nothing until it is used. */
  tryCutting(cutting: Cutting, { mayFallBack }: { mayFallBack: boolean }): Promise<Cut> {
    const { files } = this.cut;
    const stated = withStatedSize(cutting, this.statements, files);
    return this.whileCutting((mayFallBack ? cutWithSavedSettings : cutSheet)(files, stated));
  }

  /** Cuts again if the code now states another size. */
  async restate(statements: readonly Statement[]): Promise<void> {
    const { files } = this.cut;
    const stated = withStatedSize(this.cutting, statements, files);
    if (!isSameSize(stated.statedSize, this.getStatedSize())) {
      this.cut = await this.whileCutting(cutWithSavedSettings(files, stated));
    }
    this.statements = statements;
  }

  /** For a cut that has been made already. */
  use(cut: Cut, cutting: Cutting): void {
    [this.cut, this.cutting] = [cut, cutting];
  }

  /** Unless `isThorough`, files of the same size and date are taken to be the same. */
  async reread(isThorough: boolean): Promise<void> {
    const [neighbours, dates] = await Promise.all([this.listFolder(), this.datesOfFiles()]);
    const stamp = dates && [...neighbours, ...dates].join('/');
    if (!isThorough && stamp !== undefined && stamp === this.stamp) return;
    this.stamp = undefined;
    const files = await readSheetFiles(this.uri, { takesOldSavedAtlas: false });
    if (this.waitsForAtlas(files)) return;
    if (!haveSameContent(this.cut.files, files)) {
      const stated = withStatedSize(this.cutting, this.statements, files);
      this.cut = await this.whileCutting(cutWithSavedSettings(files, stated));
    }
    [this.stamp, this.neighbours] = [stamp, neighbours];
  }

  /** Where the image has gone, if another program has given it a new name in its folder. */
  async findRenamed(): Promise<vscode.Uri | undefined> {
    const image = this.cut.files.images.find(({ name }) => name === nameOf(this.uri));
    const { neighbours } = this;
    if (!image || !neighbours || (await exists(this.uri))) return undefined;
    const extension = image.name.slice(image.name.lastIndexOf('.'));
    for (const name of await this.listFolder()) {
      if (neighbours.includes(name) || !name.endsWith(extension)) continue;
      const uri = beside(this.uri, name);
      const files = await readSheetFiles(uri, { takesOldSavedAtlas: false }).catch(() => undefined);
      const cut = files && (await cutSheet(files, {}).catch(() => undefined));
      if (cut?.found.fingerprint === this.cut.found.fingerprint) return uri;
    }
    return undefined;
  }

  private whileCutting(work: Promise<Cut>): Promise<Cut> {
    const setAtWork = (isAtWork: boolean): void => {
      this.isAtWork = isAtWork;
      this.cuttingChanged.fire();
    };
    setAtWork(true);
    return work.finally(() => setAtWork(false));
  }

  private waitsForAtlas(files: SheetFiles): boolean {
    const isGone = this.cut.files.atlas !== undefined && !files.atlas;
    const since = this.atlasGoneSince ?? Date.now();
    const waits = isGone && Date.now() - since < MISSING_ATLAS_WAIT_MS;
    this.atlasGoneSince = waits ? since : undefined;
    return waits;
  }

  private async listFolder(): Promise<string[]> {
    const listing = vscode.workspace.fs.readDirectory(beside(this.uri, '.'));
    const entries = await listing.then(undefined, () => []);
    return entries.map(([name]) => name).filter((name) => !name.endsWith(ENDING));
  }

  /** Undefined if one is missing, or its file system keeps no dates. */
  private async datesOfFiles(): Promise<string[] | undefined> {
    const stat = (name: string): Thenable<vscode.FileStat> =>
      vscode.workspace.fs.stat(beside(this.uri, name));
    const stats = await Promise.all(this.cut.files.names.map(stat)).catch(() => undefined);
    return stats?.every(({ mtime }) => mtime > 0)
      ? stats.map(({ mtime, size }) => `${mtime} ${size}`)
      : undefined;
  }
}
