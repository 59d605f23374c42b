import { baseName } from '../fileNames';
import { AtlasPlanner } from './AtlasPlanner';
import type { ExportedSheet } from './ExportedSheet';
import type { ExportFolder } from './ExportFolder';
import { listOf, replaceQuestion, sameBytes } from './replacing';
import { copyNameOf } from './transparentCopy';
import { writeTogether } from './writeTogether';

/** Rejects if the user declines. */
export type Confirm = (question: string, yes: string) => Promise<void>;

export interface Saved {
  /** The file that was asked for. */
  readonly name: string;
  readonly message: string;
  /** Whether the atlas that the sheet came from was written over, and so holds its corrections. */
  readonly replacedSource: boolean;
}

interface PlannedFile {
  readonly name: string;
  readonly bytes: Uint8Array;
  /** Why it does not have its usual name, if the user must agree to that. */
  readonly reason?: string;
}

/** Writes a sheet's atlas and its transparent copy as a pair, after one question at most. */
export class Exporter {
  /** The atlases that came with a copy, by `idOf`. Nobody asked for them, so they may go unasked. */
  private readonly writtenWithCopy = new Map<string, Uint8Array>();

  async saveAtlas(source: ExportedSheet, folder: ExportFolder, confirm: Confirm): Promise<Saved> {
    const [page, ...otherPages] = source.found.images;
    if (!page || otherPages.length > 0) {
      throw new Error('The sheet has several pages, and an Aseprite atlas can hold only one.');
    }
    const { atlases, withCopy } = await new AtlasPlanner(source, page, folder).forSaveAtlas();
    const copies = withCopy ? await planCopies(source) : [];
    const written = await this.write([...copies, ...atlases], folder, confirm);
    const [atlas, ...otherAtlases] = atlases;
    return {
      name: atlas.name,
      message: `Saved ${listOf([atlas, ...copies, ...otherAtlases])}.${rotationAdvice(source)}`,
      replacedSource:
        source.atlas?.isOwn === true && written.some(({ name }) => name === source.atlas?.name),
    };
  }

  async saveTransparentCopy(
    source: ExportedSheet,
    folder: ExportFolder,
    confirm: Confirm,
  ): Promise<Saved> {
    const { found, sheet } = source;
    const [page, ...otherPages] = found.images;
    if (!page) throw new Error('The sheet has no image.');
    const fitsAnAtlas = otherPages.length === 0 && sheet.frames.length > 0;
    const atlases = fitsAnAtlas
      ? await new AtlasPlanner(source, page, folder).forTransparentCopy()
      : [];
    const copies = await planCopies(source);
    const files = [...copies, ...atlases];
    const written = await this.write(files, folder, confirm);
    for (const atlas of atlases) {
      if (written.includes(atlas)) this.writtenWithCopy.set(folder.idOf(atlas.name), atlas.bytes);
    }
    const sentences = [
      copies.length === 0 && `${baseName(page.name)} is the transparent copy already.`,
      files.length > 0 && `Saved ${listOf(files)}.${atlases[0] ? rotationAdvice(source) : ''}`,
    ];
    return {
      name: copyNameOf(page.name, found),
      message: sentences.filter(Boolean).join(' '),
      replacedSource: false,
    };
  }

  /** Writes the files that would change, in order, and returns them. */
  private async write(
    files: readonly PlannedFile[],
    folder: ExportFolder,
    confirm: Confirm,
  ): Promise<PlannedFile[]> {
    const changed: PlannedFile[] = [];
    const replaced: PlannedFile[] = [];
    for (const file of files) {
      const { name, bytes } = file;
      const kind = await folder.kindOf(name);
      // Found out now, so that half a pair is not written.
      if (kind === 'folder') {
        throw new Error(`${baseName(name)}: The file cannot be written (it is a folder).`);
      }
      const old = kind && (await folder.read(name).catch(() => undefined));
      if (sameBytes(old, bytes)) continue;
      changed.push(file);
      if (kind && !sameBytes(old, this.writtenWithCopy.get(folder.idOf(name)))) replaced.push(file);
    }
    await ask(changed, replaced, confirm);
    await writeTogether(folder, changed);
    return changed;
  }
}

export async function planCopies(source: ExportedSheet): Promise<PlannedFile[]> {
  const { found } = source;
  const names = found.images.map(({ name }) => copyNameOf(name, found));
  const isNew = (page: number): boolean => names[page] !== found.images[page]?.name;
  if (!names.some((_, page) => isNew(page))) return [];
  const pngs = await source.transparentPngs();
  return pngs.flatMap((bytes, page) => {
    const name = names[page];
    return name !== undefined && isNew(page) ? { name, bytes } : [];
  });
}

async function ask(
  changed: readonly PlannedFile[],
  replaced: readonly PlannedFile[],
  confirm: Confirm,
): Promise<void> {
  const renamed = changed.find(({ reason }) => reason);
  const names = listOf(replaced);
  if (renamed?.reason) {
    const also = replaced.length > 0 ? ` ${names} will be replaced.` : '';
    await confirm(renamed.reason + also, `Save as ${baseName(renamed.name)}`);
  } else if (replaced.length > 0) {
    await confirm(replaceQuestion(replaced), 'Replace');
  }
}

function rotationAdvice({ sheet }: ExportedSheet): string {
  return sheet.frames.some(({ rotation }) => rotation)
    ? ' The atlas has rotated frames, which Aseprite loaders may not turn.'
    : '';
}
