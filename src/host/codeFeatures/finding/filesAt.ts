import * as vscode from 'vscode';
import type { IFiles, Measured } from '../../../sheet/code/find/IFiles';
import { SEARCH_LIMITS } from '../../../sheet/code/find/limits';
import { decodeText } from '../../sheet/decodeText';
import { readSheetFiles } from '../../sheet/loading/readSheetFiles';
import { copyBytes } from '../../sheet/loading/slices';
import { workers } from '../../sheet/loading/workers';
import { isFile } from '../../sheet/sheetFiles';

/** The file at one of the finder's paths, on the file system of `home`. */
export function uriAt(home: vscode.Uri, path: string): vscode.Uri {
  return home.with({ path: /^(\/[a-z]:)?$/i.test(path) ? `${path}/` : path });
}

/** It lists folders itself, since `findFiles` sees only the workspace, and nothing on some hosts. */
export function filesAt(home: vscode.Uri): IFiles {
  const { fs } = vscode.workspace;
  const read = async (path: string): Promise<Uint8Array> => fs.readFile(uriAt(home, path));
  return {
    // A link to a folder is not followed, since it may lead in a circle.
    list: async (folder) =>
      (await fs.readDirectory(uriAt(home, folder))).map(([name, type]) => ({
        name,
        isFolder: type === vscode.FileType.Directory,
      })),
    stat: async (path) => fs.stat(uriAt(home, path)),
    readText: async (path) => decodeText(await read(path)),
    measure: async (images, rectangles) => {
      const measured = await workers().run('measure', {
        fileName: images[0] ?? '',
        pixels: rectangles.length > 0 ? SEARCH_LIMITS.pixelsOfImage : undefined,
        input: () => Promise.resolve({ images, rectangles }),
        folder: { read: async (path) => copyBytes(await read(path)) },
      });
      const orFolder = async (path: string, at: number): Promise<Measured | undefined> =>
        measured[at] ?? measureFolder(uriAt(home, path)).catch(() => undefined);
      return Promise.all(images.map(orFolder));
    },
  };
}

/** A folder of frames is an image only if it was chosen, so it needs no scores. */
async function measureFolder(uri: vscode.Uri): Promise<Measured | undefined> {
  if (await isFile(uri)) return undefined;
  const { images, digest } = await readSheetFiles(uri, { takesOldSavedAtlas: false });
  return images[0] && { width: images[0].info.width, height: images[0].info.height, digest };
}
