import type { Rectangle, Size } from '../../../domain/geometry';

export interface FolderEntry {
  readonly name: string;
  readonly isFolder: boolean;
}

export interface Measured extends Size {
  /** The same for files with the same bytes. */
  readonly digest: string;
  /** `scoreRectangles` of each rectangle. Absent if the limits left no room to decode the image. */
  readonly scores?: readonly number[];
}

/** What the finder needs of a file system. All but `measure` reject where there is no such file. */
export interface IFiles {
  list(folder: string): Promise<FolderEntry[]>;
  stat(path: string): Promise<{ readonly size: number; readonly mtime: number }>;
  readText(path: string): Promise<string>;
  /** Undefined for a file that is not an image. */
  measure(
    images: readonly string[],
    rectangles: readonly Rectangle[],
  ): Promise<(Measured | undefined)[]>;
}
