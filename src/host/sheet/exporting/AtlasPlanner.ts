// Which atlas files a save writes, and which image each of them names.

import type { Size } from '../../../domain/geometry';
import { writeAtlas, type SavedSheet } from '../../../sheet/exports/writeAtlas';
import { isLaidOut } from '../../../sheet/FoundSheet';
import { baseName, normalizeName } from '../fileNames';
import { atlasNamesOf, chooseAtlasFile, readOwnAtlas, type AtlasChoice } from './atlasFiles';
import type { ExportedSheet } from './ExportedSheet';
import type { ExportFolder } from './ExportFolder';
import { copyNameOf, isCopy, needsCopy } from './transparentCopy';

export interface PlannedAtlas extends AtlasChoice {
  readonly bytes: Uint8Array;
}

/** Plans for a sheet of one page. It only reads the folder. */
export class AtlasPlanner {
  private readonly image: string;
  /** The same as `image` if that is a copy whose pixels are unchanged. */
  private readonly copy: string;

  constructor(
    private readonly source: ExportedSheet,
    private readonly page: Size & { readonly name: string },
    private readonly folder: ExportFolder,
  ) {
    this.image = page.name;
    this.copy = copyNameOf(page.name, source.found);
  }

  /** The first atlas is the one that was asked for. */
  async forSaveAtlas(): Promise<{ atlases: [PlannedAtlas, ...PlannedAtlas[]]; withCopy: boolean }> {
    const { image, copy } = this;
    const withCopy = await this.hasCopy();
    const named = withCopy ? copy : image;
    const own = this.ownAtlas();
    if (!own) {
      const atlas = this.exportAs(await this.chooseUsualFile(), named);
      return { atlases: [atlas, ...(withCopy ? await this.inStepWith(atlas) : [])], withCopy };
    }
    const { name, exportOf } = own;
    if (exportOf && isSame(exportOf.image, baseName(image)) && !this.isPacked()) {
      const atlas = this.plan({ name }, named, {
        exportOf: { image: exportOf.image, ...(withCopy && { copy: baseName(copy) }) },
      });
      return { atlases: [atlas, ...(withCopy ? await this.inStepWith(atlas) : [])], withCopy };
    }
    // Opening the image gives this atlas's frames only while the atlas names it. The background in
    // a copy's atlas is the original's, which the copy no longer shows.
    const background = isCopy(image)
      ? (await readOwnAtlas(name, this.folder))?.background
      : this.source.found.background;
    const atlas = this.plan({ name }, image, { exportOf, background });
    if (!withCopy) return { atlases: [atlas], withCopy };
    return { atlases: [atlas, this.exportAs(await this.chooseFileOfCopy(), copy)], withCopy };
  }

  /** Never the atlas that the sheet came from. */
  async forTransparentCopy(): Promise<PlannedAtlas[]> {
    const { atlas: origin } = this.source;
    // A second atlas of the same image would take the place of the first.
    if (origin?.isOwn && this.copy === this.image) return [];
    const isOrigin = ({ name }: AtlasChoice): boolean => isSame(name, origin?.name);
    let choice = await this.chooseUsualFile();
    if (isOrigin(choice) || this.ownAtlas()) choice = await this.chooseFileOfCopy();
    if (isOrigin(choice)) return [];
    const atlas = this.exportAs({ name: choice.name }, this.copy);
    return [atlas, ...(await this.inStepWith(atlas))];
  }

  private async hasCopy(): Promise<boolean> {
    const { found, atlas } = this.source;
    if (this.copy === this.image) return false;
    if (needsCopy(found) || (atlas?.exportOf?.copy !== undefined && !this.isPacked())) return true;
    return (await this.folder.kindOf(this.copy)) === 'file';
  }

  /** A packed atlas records its image as both the original and the copy. */
  private isPacked(): boolean {
    const exportOf = this.source.atlas?.exportOf;
    return exportOf !== undefined && isSame(exportOf.image, exportOf.copy);
  }

  /** The atlas that the sheet came from, if Save Atlas writes over it. */
  private ownAtlas(): ExportedSheet['atlas'] {
    const { atlas } = this.source;
    if (!atlas?.isOwn) return undefined;
    if (isCopy(this.image)) return this.copy === this.image ? atlas : undefined;
    const names = [...atlasNamesOf(this.image), ...atlasNamesOf(this.copy)];
    return names.some((name) => isSame(name, atlas.name)) ? atlas : undefined;
  }

  private chooseUsualFile(): Promise<AtlasChoice> {
    const isNamedForCopy = isLaidOut(this.source.found) || isCopy(this.image);
    return chooseAtlasFile(isNamedForCopy ? this.copy : this.image, this.folder);
  }

  private async chooseFileOfCopy(): Promise<AtlasChoice> {
    const { name } = await chooseAtlasFile(this.copy, this.folder);
    return { name };
  }

  /** An earlier export under the copy's name is what opening the copy finds, so it must follow. */
  private async inStepWith(atlas: PlannedAtlas): Promise<PlannedAtlas[]> {
    const { name } = await this.chooseFileOfCopy();
    if (isSame(name, atlas.name) || isSame(name, this.source.atlas?.name)) return [];
    const earlier = await readOwnAtlas(name, this.folder);
    const isOfThisImage = isSame(baseName(this.image), earlier?.exportOf?.image);
    return isOfThisImage ? [this.exportAs({ name }, this.copy)] : [];
  }

  private exportAs(choice: AtlasChoice, named: string): PlannedAtlas {
    const image = baseName(this.image);
    const exportOf = named === this.image ? { image } : { image, copy: baseName(named) };
    return this.plan(choice, named, { exportOf });
  }

  private plan(
    choice: AtlasChoice,
    named: string,
    recorded: Pick<SavedSheet, 'exportOf' | 'background'>,
  ): PlannedAtlas {
    const { sheet, found } = this.source;
    const text = writeAtlas({
      // An atlas lies beside its image, or else in the sheet's folder.
      image: named.slice(choice.name.lastIndexOf('/') + 1),
      size: this.page,
      sheet,
      grid: found.grid,
      background: found.background,
      ...recorded,
    });
    return { ...choice, bytes: new TextEncoder().encode(text) };
  }
}

function isSame(name: string, other: string | undefined): boolean {
  return other !== undefined && normalizeName(name) === normalizeName(other);
}
