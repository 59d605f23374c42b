import type { ReadOptions } from './findAtlasOf';
import type { SheetFiles } from './SheetFiles';
import type { Folder } from './SheetFolder';
import { copyBytes, unpackList } from './slices';
import { workers } from './workers';

/** Has a worker do `findSheetFiles`. */
export async function readFromFolder(
  fileName: string,
  folder: Folder,
  options: ReadOptions,
  signal?: AbortSignal,
): Promise<SheetFiles> {
  const { atlas, ...files } = await workers().run('read', {
    fileName,
    input: () => Promise.resolve({ fileName, ...options }),
    // Copied, because a file system may keep the array that it gives out.
    folder: { ...folder, read: async (name) => copyBytes(await folder.read(name)) },
    signal,
  });
  if (!atlas) return files;
  const [frames, animations] = [await unpackList(atlas.frames), await unpackList(atlas.animations)];
  return { ...files, atlas: { ...atlas, frames, animations } };
}
