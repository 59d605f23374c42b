import type { FileCache } from './FileCache';
import { SEARCH_LIMITS } from './limits';
import {
  ASEPRITE,
  folderOf,
  IMAGE,
  isWithin,
  OUTPUT_FOLDER,
  SOURCE,
  UNSEARCHED_FOLDER,
} from './paths';
import { remember } from './remember';

export interface NearFile {
  readonly path: string;
  /** How many folders up from the source file the way to it goes. Build output is furthest. */
  readonly distance: number;
}

export interface Neighbours {
  /** The nearest first. */
  readonly images: readonly NearFile[];
  readonly sources: readonly NearFile[];
  /** Also those beyond the limit. */
  readonly allSources: readonly NearFile[];
  readonly asepriteFiles: readonly NearFile[];
  /** How many were listed. */
  readonly folders: number;
}

const TOP_OF_PROJECT = /^(\.git|\.hg|project\.godot)$/;
const SIGN_OF_PROJECT =
  /^(\.gitignore|package\.json|main\.lua|index\.html|makefile|cmakelists\.txt|pom\.xml|(readme|license)(\.\w+)?|.*\.(sln|csproj|gradle|toml))$/i;
/** A drive, a home folder and the like hold many projects. */
const TOO_WIDE = /^(\/[a-z]:)?(\/(home|users|mnt))?(\/[^/]*)?$/i;
const MOST_LEVELS = 10;
const OUTPUT_DISTANCE = 1000;

/** The files around one source file. Nothing is listed until it is asked for. */
export class Project {
  readonly folder: string;

  constructor(
    readonly cache: FileCache,
    readonly source: string,
    /** The workspace folder that holds the source file, if any. */
    private readonly workspace?: string,
  ) {
    this.folder = folderOf(source);
  }

  /** The files around another source file of the same workspace folder. */
  at(source: string): Project {
    return new Project(this.cache, source, this.workspace);
  }

  /** The nearest repository or Godot project, else the workspace folder, else a guess. */
  async root(): Promise<string> {
    const { workspace } = this;
    let [folder, guess]: [string, string?] = [this.folder];
    for (let level = 0; workspace !== undefined || level < MOST_LEVELS; level++) {
      if (workspace === undefined ? TOO_WIDE.test(folder) : isWithin(workspace, folder)) break;
      const entries = await this.cache.list(folder);
      if (entries.some(({ name }) => TOP_OF_PROJECT.test(name))) return folder;
      if (entries.some(({ name }) => SIGN_OF_PROJECT.test(name) || name === 'src')) guess = folder;
      folder = folderOf(folder);
    }
    const parent = folderOf(this.folder);
    return workspace ?? guess ?? (TOO_WIDE.test(parent) ? this.folder : parent);
  }

  neighbours(): Promise<Neighbours> {
    return remember(this.cache.searches, this.folder, () => this.search()) as Promise<Neighbours>;
  }

  /** Outwards from the source file, so that the limit cuts off what is furthest. */
  private async search(): Promise<Neighbours> {
    const root = await this.root();
    const [images, sources, output]: [NearFile[], NearFile[], NearFile[]] = [[], [], []];
    const asepriteFiles: NearFile[] = [];
    const seen = new Set<string>();
    const walk = async (top: string, distance: number): Promise<void> => {
      for (let level = [top]; level.length > 0;) {
        const folders = level
          .filter((folder) => !seen.has(folder))
          .slice(0, SEARCH_LIMITS.folders - seen.size);
        const listings = await Promise.all(folders.map((folder) => this.cache.list(folder)));
        level = [];
        for (const [at, folder] of folders.entries()) {
          seen.add(folder);
          for (const { name, isFolder } of listings[at]!) {
            const path = `${folder}/${name}`;
            if (!isFolder) {
              if (IMAGE.test(name)) images.push({ path, distance });
              else if (ASEPRITE.test(name)) asepriteFiles.push({ path, distance });
              else if (SOURCE.test(name) && distance < OUTPUT_DISTANCE) {
                sources.push({ path, distance });
              }
            } else if (OUTPUT_FOLDER.test(name) && distance < OUTPUT_DISTANCE) {
              output.push({ path, distance: distance + OUTPUT_DISTANCE });
            } else if (!UNSEARCHED_FOLDER.test(name)) level.push(path);
          }
        }
        // Beside a file that lies in a home folder, say, only its own folder counts.
        if (this.workspace === undefined && TOO_WIDE.test(top)) return;
      }
    };
    for (let [folder, distance] = [this.folder, 0]; ; folder = folderOf(folder)) {
      await walk(folder, distance++);
      if (isWithin(root, folder)) break;
    }
    for (const { path, distance } of output) await walk(path, distance);
    const nearest = sources.slice(0, SEARCH_LIMITS.sources);
    return { images, asepriteFiles, sources: nearest, allSources: sources, folders: seen.size };
  }
}
