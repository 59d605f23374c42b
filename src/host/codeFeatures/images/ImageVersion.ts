import type * as vscode from 'vscode';
import { area, sharedArea } from '../../../domain/geometry';
import type { Frame } from '../../../domain/sprite/Sheet';
import { CorrectedSheet } from '../../../sheet/document/CorrectedSheet';
import type { Corrections } from '../../../sheet/document/corrections';
import { fitCorrections } from '../../../sheet/document/fitCorrections';
import type { FoundSheet } from '../../../sheet/FoundSheet';
import type { Pixels } from '../../../sheet/pixels';
import type { SheetDocuments } from '../../sheet/documents/SheetDocuments';
import { normalizeName } from '../../sheet/fileNames';
import { cutWithSavedSettings, decodeImage, isSameCutting } from '../../sheet/loading/cutSheet';
import type { ImageFile, SheetFiles } from '../../sheet/loading/SheetFiles';
import { haveSameContent, readSheetFiles } from '../../sheet/loading/readSheetFiles';
import { nameOf } from '../../sheet/sheetFiles';
import type { CodeImage } from '../CodeImage';

/** The image's own file, with its atlas if that is sound and uses it. */
export async function readImageFiles(uri: vscode.Uri): Promise<SheetFiles> {
  const options = { takesOldSavedAtlas: false };
  const files = await readSheetFiles(uri, options).catch(() => undefined);
  // Godot's and MonoGame's atlases are among the files that are checked, so they prove nothing.
  if (files && !files.atlas?.engine && pageOf(uri, files) >= 0) return files;
  const alone = await readSheetFiles(uri, { ...options, ignoresAtlas: true });
  if (pageOf(uri, alone) < 0)
    throw new Error(`${nameOf(uri)}: The file is an atlas, not an image.`);
  return alone;
}

/** An image's bytes and corrections at one time. Its pixels and frames are made when first asked for. */
export class ImageVersion {
  private readonly page: number;
  private readonly file: ImageFile;
  private work: { pixels?: Promise<Pixels>; found?: Promise<FoundSheet> } = {};
  private image: Promise<CodeImage> | undefined;

  constructor(
    private readonly uri: vscode.Uri,
    readonly files: SheetFiles,
    readonly corrections: Corrections,
    before: ImageVersion | undefined,
  ) {
    this.page = Math.max(0, pageOf(uri, files));
    this.file = files.images[this.page] as ImageFile;
    if (before && haveSameContent(before.files, files))
      if (isSameCutting(before.corrections, corrections)) this.work = before.work;
  }

  countBytes(): number {
    const decoded = this.work.pixels ? 4 * area(this.file.info) : 0;
    return this.files.images.reduce((sum, { bytes }) => sum + bytes.length, decoded);
  }

  dropPixels(): void {
    [this.work.pixels, this.image] = [undefined, undefined];
  }

  getPixels(): Promise<Pixels> {
    const { atlas } = this.files;
    const { grid, background, erased, layers } = this.corrections;
    // An engine draws an atlas's image as it is, so no background is looked for there.
    const isAsDrawn = atlas && !grid && !this.file.parts;
    return (this.work.pixels ??= decodeImage(this.file, {
      background: background ?? (isAsDrawn ? (atlas.background ?? []) : undefined),
      layers,
      erased: erased.map((erasure) => ({ ...erasure, page: erasure.page - this.page })),
    }));
  }

  getImage(documents: SheetDocuments): Promise<CodeImage> {
    return (this.image ??= this.getPixels().then(async (pixels) => ({
      uri: this.uri,
      pixels,
      // An image that cannot be cut, such as a blank one, still has a size and pixels.
      frames: await this.findFrames(documents).catch(() => []),
    })));
  }

  private async findFrames(documents: SheetDocuments): Promise<Frame[]> {
    const { uri, files, corrections, page } = this;
    const source = documents.find({ uri, files })?.source;
    // Code is judged by the pixels, so frames that were cut as the code says prove nothing.
    const found =
      source?.isCutAs(corrections) &&
      !source.getStatedSize() &&
      haveSameContent(source.cut.files, files)
        ? source.cut.found
        : await (this.work.found ??= cutWithSavedSettings(files, corrections).then(
            (cut) => cut.found,
          ));
    // An animation's later frames lie beside the image.
    const whole = { ...this.file.info, x: 0, y: 0 };
    return new CorrectedSheet(found, fitCorrections(corrections, found)).frames
      .filter((frame) => frame.page === page && sharedArea(frame, whole) > 0)
      .map((frame) => (page === 0 ? frame : { ...frame, page: 0 }));
  }
}

function pageOf(uri: vscode.Uri, { images }: SheetFiles): number {
  return images.findIndex(({ name }) => normalizeName(name) === normalizeName(nameOf(uri)));
}
