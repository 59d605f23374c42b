import { LIMITS } from '../../../sheet/limits';
import { ATLAS_LIMITS, checkLimit, quote } from '../../../sheet/sources/atlas/atlas';
import type { Atlas } from '../../../sheet/sources/atlas/readAtlas';
import { decodeAtlas } from './decodeAtlas';
import { findInProject } from './engineProjects';
import * as names from '../fileNames';
import { withFileName, type SheetFolder } from './SheetFolder';

/** An atlas in a folder, which knows how to find the files that it names. */
export class AtlasFile {
  private constructor(
    readonly name: string,
    readonly atlas: Atlas,
    private readonly folder: SheetFolder,
  ) {}

  /** Undefined if the file is not an atlas. */
  static async read(name: string, folder: SheetFolder): Promise<AtlasFile | undefined> {
    if (names.hasEnding(name, ['.sidecade'])) return undefined;
    const bytes = await folder.read(name);
    const atlas = withFileName(name, () => decodeAtlas(bytes));
    return atlas && new AtlasFile(name, atlas, folder);
  }

  /** This file and the rest of its multipack, in the same order whichever of them was opened. */
  async withRelated(): Promise<AtlasFile[]> {
    const files = new Map<string, AtlasFile>([[this.name, this]]);
    let frames = 0;
    for (const file of files.values()) {
      for (const path of file.atlas.related ?? []) {
        file.refuseUrl(path);
        const name = this.folder.find(names.baseName(path));
        if (!name) throw file.notFound(`Its related atlas ${quote(path)} is missing.`);
        if (files.has(name)) continue;
        const related = await AtlasFile.read(name, this.folder);
        if (!related)
          throw new Error(`${name}: The file is not an atlas, but ${file.name} lists it as one.`);
        files.set(name, related);
        frames += related.atlas.frames.length;
        withFileName(this.name, () => {
          checkLimit(files.size, ATLAS_LIMITS.pages, 'pages');
          checkLimit(frames, LIMITS.frames, 'frames');
        });
      }
    }
    return [...files.values()].sort((a, b) => names.compareNames(a.name, b.name));
  }

  /** Whether this image is one of the pages. */
  async uses(image: string): Promise<boolean> {
    for (const page of this.atlas.images.keys()) {
      if ((await this.findPage(page, image)) === image) return true;
    }
    return false;
  }

  /**
   * Whether it may stand for all of this image. A Godot resource of another name often takes a few
   * cells of a sheet, or a frame each from many images, and would hide the rest of the image.
   */
  speaksFor(image: string): boolean {
    const { engine, isExport } = this.atlas;
    return !isExport && (engine !== 'godot' || names.haveSameStem(this.name, image));
  }

  /** Whether this image is the transparent copy that was exported with the atlas. */
  isCopy(image: string): boolean {
    const copy = this.atlas.exportOf?.copy;
    return copy !== undefined && this.folder.find(names.baseName(copy)) === image;
  }

  /** A file for each page. Among files that fit equally well, the opened one is chosen. */
  async findImages(opened: string): Promise<string[]> {
    const images: string[] = [];
    for (const [page, path] of this.atlas.images.entries()) {
      const image = await this.findPage(page, opened);
      if (!image) throw this.notFound(whyMissing(path, this.atlas));
      images.push(image);
    }
    return images;
  }

  private async findPage(page: number, opened: string): Promise<string | undefined> {
    const path = this.atlas.images[page]?.trim() ?? '';
    const { engine } = this.atlas;
    this.refuseUrl(engine === 'godot' ? path.replace(/^res:\/+/, '') : path);
    const from = names.folderName(this.name);
    const inProject = engine && (await findInProject(path, engine, from, this.folder));
    // What follows looks beside the opened file, which is no place for an atlas elsewhere.
    if (inProject || from) return inProject;
    const base = names.baseName(path);
    if (names.hasEnding(base, names.IMAGE_EXTENSIONS)) {
      const inSubfolder = names.subfolderPath(path);
      const found =
        this.folder.find(base) ?? (inSubfolder && (await this.folder.findAt(inSubfolder)));
      if (found) return found;
    }
    if (engine === 'godot') return undefined;
    const original = this.atlas.exportOf?.image;
    const standIn = original && this.folder.find(names.baseName(original));
    if (standIn && names.hasEnding(standIn, names.IMAGE_EXTENSIONS)) return standIn;
    // The atlas's image name is wrong or missing, so try the names that packers give to pages.
    const own = names.atlasStem(this.name);
    const stems = [page === 0 ? own : `${own}${page + 1}`, `${own}-${page}`, names.stem(base)];
    for (const stem of engine === 'monoGame' ? [base, ...stems] : stems) {
      const found = [stem, ...names.IMAGE_EXTENSIONS.map((extension) => stem + extension)]
        .filter((name) => names.hasEnding(name, names.IMAGE_EXTENSIONS))
        .flatMap((name) => this.folder.find(name) ?? []);
      if (found.length > 0) return found.includes(opened) ? opened : found[0];
    }
    return undefined;
  }

  private notFound(reason: string): Error {
    return new Error(`${this.name}: ${this.folder.listingProblem ?? reason}`);
  }

  private refuseUrl(path: string): void {
    if (names.isUrl(path)) {
      throw new Error(
        `${this.name}: It names the URL ${quote(path)}; only files beside it are read.`,
      );
    }
  }
}

function whyMissing(path: string, { engine }: Atlas): string {
  if (!path) return 'It names no image, and none beside it has the same name.';
  const base = names.baseName(path.trim());
  if (engine !== 'monoGame' && !names.hasEnding(base, names.IMAGE_EXTENSIONS)) {
    return `It names ${quote(base)}, which is not a PNG, JPEG, WebP, BMP or GIF image.`;
  }
  return engine
    ? `Its image ${quote(path)} is not in its project, or beside it.`
    : `Its image ${quote(base)} is not beside it.`;
}
