import type { Rectangle, Size } from '../../../domain/geometry';
import { LIMITS } from '../../limits';
import { mayHoldSprites, readCode } from '../readCode';
import type { Load, Reading } from '../Reading';
import type { FolderEntry, IFiles } from './IFiles';
import { isBeyondLimits, SEARCH_LIMITS } from './limits';
import { fileNameOf, folderOf, isWithin } from './paths';
import { remember } from './remember';

export interface KnownImage extends Size {
  readonly path: string;
  readonly digest: string;
  /** By `keyOf`. */
  readonly scores: Map<string, number>;
}

/** What has been learnt from one version of a file. */
interface Facts {
  readonly size: number;
  readonly mtime: number;
  /** Null if it is not an image after all. */
  image?: KnownImage | null;
  loads?: Promise<readonly Load[]>;
  mentions?: Promise<string>;
  words?: Promise<string>;
  reading?: Promise<Reading | undefined>;
}

const MAY_LOAD = /\.(png|webp|gif|jpe?g|bmp)\b|Texture2D>/i;
const MENTION = /"[^"\n]{1,200}"|'[^'\n]{1,200}'|\b[\w-]{1,80}\.(?:png|webp|gif|jpe?g|bmp)/gi;
export const WORD = /[\p{L}\d]+/gu;

export function keyOf({ x, y, width, height }: Rectangle): string {
  return `${x},${y},${width},${height}`;
}

/** Asks a file system for each thing once. */
export class FileCache {
  /** What is worked out from the listings, and so goes when any of them does. */
  readonly searches = new Map<string, Promise<unknown>>();
  private readonly listings = new Map<string, Promise<FolderEntry[]>>();
  private readonly current = new Map<string, Promise<Facts | undefined>>();
  private readonly facts = new Map<string, Facts>();

  constructor(private readonly files: IFiles) {}

  list(folder: string): Promise<FolderEntry[]> {
    return remember(this.listings, folder, () => this.files.list(folder).catch(() => []));
  }

  async loadsIn(path: string): Promise<readonly Load[]> {
    const facts = await this.factsOf(path);
    if (!facts) return [];
    return (facts.loads ??= this.textOf(path, facts)
      .then((text) => (MAY_LOAD.test(text) ? readCode(text, fileNameOf(path)).loads : []))
      .catch(() => []));
  }

  /** Whatever in a source file may be part of an image's name, in lower case. */
  async mentionsIn(path: string): Promise<string> {
    const facts = await this.factsOf(path);
    if (!facts) return '';
    return (facts.mentions ??= this.textOf(path, facts).then((text) =>
      [...new Set(text.match(MENTION))].join().toLowerCase(),
    ));
  }

  /** Each word of a source file that may hold sprites or load an image, in lower case. */
  async wordsIn(path: string): Promise<string> {
    const facts = await this.factsOf(path);
    if (!facts) return '';
    return (facts.words ??= this.textOf(path, facts).then((text) =>
      MAY_LOAD.test(text) || mayHoldSprites(text, fileNameOf(path))
        ? [...new Set(text.normalize('NFC').toLowerCase().match(WORD))].join()
        : '',
    ));
  }

  async readingOf(path: string): Promise<Reading | undefined> {
    const facts = await this.factsOf(path);
    if (!facts) return undefined;
    return (facts.reading ??= this.textOf(path, facts)
      .then((text) => readCode(text, fileNameOf(path)))
      .catch(() => undefined));
  }

  /** Those that are images, in order and within the limits, with a score for each rectangle. */
  async measure(
    paths: readonly string[],
    rectangles: readonly Rectangle[] = [],
  ): Promise<KnownImage[]> {
    const all = await Promise.all(paths.map((path) => this.factsOf(path)));
    const wanted = new Map(rectangles.map((rectangle) => [keyOf(rectangle), rectangle]));
    const missing = new Map<string, Rectangle>();
    let bytes = paths.length > 1 ? SEARCH_LIMITS.bytes : LIMITS.bytes;
    const due = paths.flatMap((path, at) => {
      const facts = all[at];
      if (!facts || facts.image === null || facts.size > bytes) return [];
      bytes -= facts.size;
      const lacking = [...wanted].filter(([key]) => !facts.image?.scores.has(key));
      for (const [key, rectangle] of lacking) missing.set(key, rectangle);
      return facts.image && lacking.length === 0 ? [] : [{ path, facts }];
    });
    const names = due.map(({ path }) => path);
    const results = due.length > 0 ? await this.files.measure(names, [...missing.values()]) : [];
    due.forEach(({ path, facts }, at) => {
      const result = results[at];
      const scores = facts.image?.scores ?? new Map<string, number>();
      facts.image = result ? { ...result, path, scores } : null;
      // NaN stands for an image beyond the limits, so that it is not read again.
      [...missing.keys()].forEach((key, index) => scores.set(key, result?.scores?.[index] ?? NaN));
    });
    return all.flatMap((facts) => facts?.image ?? []);
  }

  /** A file has changed, or a file or folder has come or gone. Says whether anything rested on it. */
  forget(path: string, hasComeOrGone: boolean): boolean {
    // `facts` outlast a refresh, as does what was worked out from them.
    const wasKnown = [this.current.delete(path), this.facts.delete(path)].includes(true);
    if (!hasComeOrGone || !this.listings.delete(folderOf(path))) return wasKnown;
    this.searches.clear();
    for (const known of [this.listings, this.current]) {
      for (const key of known.keys()) if (isWithin(key, path)) known.delete(key);
    }
    return true;
  }

  /** Anything may have changed. What was learnt from a file stays while its size and date do. */
  refresh(): void {
    for (const known of [this.searches, this.listings, this.current]) known.clear();
  }

  private async textOf(path: string, { size }: Facts): Promise<string> {
    if (size > SEARCH_LIMITS.sourceBytes) return '';
    const text = await this.files.readText(path).catch(() => '');
    return isBeyondLimits(text, path) ? '' : text;
  }

  private factsOf(path: string): Promise<Facts | undefined> {
    return remember(this.current, path, async () => {
      const stat = await this.files.stat(path).catch(() => undefined);
      const known = this.facts.get(path);
      if (!stat) return undefined;
      if (known?.size === stat.size && known.mtime === stat.mtime) return known;
      const facts = { size: stat.size, mtime: stat.mtime };
      this.facts.set(path, facts);
      return facts;
    });
  }
}
