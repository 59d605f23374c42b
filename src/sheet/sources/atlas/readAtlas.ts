import { LIMITS } from '../../limits';
import { findAnimations } from './animations';
import { ATLAS_LIMITS, checkLimit, type Atlas, type AtlasContents } from './atlas';
import { readGdxAtlas } from './readGdxAtlas';
import { readGodotAtlas } from './readGodotAtlas';
import { readJsonAtlas } from './readJsonAtlas';
import { readMonoGameAtlas } from './readMonoGameAtlas';
import { readPlistAtlas } from './readPlistAtlas';
import { readStarlingAtlas } from './readStarlingAtlas';

export type { Atlas };

interface Format {
  /** How its text can begin. */
  readonly begins: RegExp;
  /** Undefined if the text has another format. */
  readonly read: (text: string) => AtlasContents | undefined;
}

/** In the order in which they are tried. */
const FORMATS: readonly Format[] = [
  { begins: /^(<|bplist)/, read: readPlistAtlas },
  { begins: /^</, read: readMonoGameAtlas },
  { begins: /^</, read: readStarlingAtlas },
  { begins: /^[[;]/, read: readGodotAtlas },
  { begins: /^[^<]/, read: readJsonAtlas },
  { begins: /^[^<]/, read: readGdxAtlas },
];

/** Undefined if the text is not an atlas. A damaged atlas throws, with the cause. */
export function readAtlas(text: string): Atlas | undefined {
  const contents = readContents(text.replace(/^\uFEFF+/, ''));
  return contents && complete(contents);
}

/** The files of a PixiJS multipack as one atlas, with their pages in the order given. */
export function joinAtlases(parts: readonly Atlas[]): Atlas {
  if (parts.length === 1) return parts[0]!;
  let joined: Required<Pick<Atlas, 'images' | 'frames' | 'tags' | 'lists'>> = {
    images: [],
    frames: [],
    tags: [],
    lists: [],
  };
  for (const { images, frames, tags = [], lists = [] } of parts) {
    const [firstPage, firstFrame] = [joined.images.length, joined.frames.length];
    joined = {
      images: joined.images.concat(images),
      frames: joined.frames.concat(
        frames.map((each) => ({ ...each, page: firstPage + each.page })),
      ),
      tags: joined.tags.concat(
        tags.map((tag) => ({ ...tag, frames: tag.frames.map((index) => firstFrame + index) })),
      ),
      lists: joined.lists.concat(lists),
    };
  }
  return complete(joined);
}

function readContents(text: string): AtlasContents | undefined {
  const start = text.trimStart();
  for (const { begins, read } of FORMATS) {
    const contents = begins.test(start) ? read(text) : undefined;
    if (contents) return contents;
  }
  return undefined;
}

function complete(contents: AtlasContents): Atlas {
  if (contents.frames.length === 0) throw new Error('The atlas has no frames.');
  checkLimit(contents.frames.length, LIMITS.frames, 'frames');
  checkLimit(contents.images.length, ATLAS_LIMITS.pages, 'pages');
  return { ...contents, animations: findAnimations(contents) };
}
