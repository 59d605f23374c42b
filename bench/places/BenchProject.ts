import { FileCache } from '../../src/sheet/code/find/FileCache';
import type { IFiles } from '../../src/sheet/code/find/IFiles';
import { isBeyondLimits } from '../../src/sheet/code/find/limits';
import { lineFinder } from '../../src/sheet/code/find/lineFinder';
import { Locator, type Located } from '../../src/sheet/code/find/Locator';
import {
  fileNameOf,
  OUTPUT_FOLDER,
  SOURCE,
  UNSEARCHED_FOLDER,
} from '../../src/sheet/code/find/paths';
import { Project } from '../../src/sheet/code/find/Project';
import { mayHoldSprites, readCode } from '../../src/sheet/code/readCode';
import { diskFiles } from './diskFiles';

export type Place = Located & { line: number; endLine: number };

/** A folder that is open as the workspace. Paths begin with a slash at that folder. */
export class BenchProject {
  private readonly files: IFiles;
  private readonly cache: FileCache;

  /** `isByFitAlone` withholds the code's paths and names; images named like `hidden` are not there. */
  constructor(
    folder: string,
    private readonly isByFitAlone = false,
    hidden?: string,
  ) {
    this.files = diskFiles(folder, hidden);
    this.cache = new FileCache(this.files);
  }

  async find(source: string, chosen?: string[]): Promise<Place[]> {
    const [text, name] = [await this.files.readText(source), fileNameOf(source)];
    if (isBeyondLimits(text, name) || !(chosen || mayHoldSprites(text, name))) return [];
    let reading = readCode(text, name);
    if (this.isByFitAlone) {
      const places = reading.places.map((place) => ({ ...place, paths: [], imageNames: [] }));
      reading = { ...reading, places, loads: [] };
    }
    const project = new Project(this.cache, source, '');
    const spotAt = lineFinder(text);
    return (await new Locator().locate(project, text, reading, chosen)).map((place) => ({
      ...place,
      line: spotAt(place.start).line,
      endLine: spotAt(place.end).line,
    }));
  }

  /** Copies with the same bytes are one image. */
  async isSameImage(a: string, b: string): Promise<boolean> {
    const [one, other] = await this.cache.measure([a, b]);
    return a === b || (other !== undefined && one.digest === other.digest);
  }

  async *sources(folder = ''): AsyncGenerator<string> {
    for (const { name, isFolder } of await this.cache.list(folder)) {
      if (!isFolder && SOURCE.test(name)) yield `${folder}/${name}`;
      if (!isFolder || UNSEARCHED_FOLDER.test(name) || OUTPUT_FOLDER.test(name)) continue;
      yield* this.sources(`${folder}/${name}`);
    }
  }
}
