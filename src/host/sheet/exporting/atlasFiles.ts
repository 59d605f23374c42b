import type { AtlasContents } from '../../../sheet/sources/atlas/atlas';
import { readOwnJsonAtlas } from '../../../sheet/sources/atlas/readJsonAtlas';
import { describeFileError } from '../../fileErrors';
import { decodeText } from '../decodeText';
import { baseName, stem } from '../fileNames';
import type { ExportFolder } from './ExportFolder';

export interface AtlasChoice {
  readonly name: string;
  /** A sentence on why the usual name was passed over, if this is the first time. */
  readonly reason?: string;
}

/** The usual name of an image's atlas, and a second for when another program uses that. */
export function atlasNamesOf(image: string): [string, string] {
  return [`${stem(image)}.json`, `${stem(image)}.sidecade.json`];
}

export async function chooseAtlasFile(image: string, folder: ExportFolder): Promise<AtlasChoice> {
  const [usual, other] = atlasNamesOf(image);
  // Once it is there, the second name is the one in use.
  if (await folder.kindOf(other)) return { name: other };
  const reason = (await folder.kindOf(usual)) && (await reasonToKeep(usual, folder));
  return reason ? { name: other, reason } : { name: usual };
}

/** Undefined unless the file can be read and Sidecade wrote it. */
export function readOwnAtlas(
  name: string,
  folder: ExportFolder,
): Promise<AtlasContents | undefined> {
  return folder.read(name).then(ownAtlasIn, () => undefined);
}

async function reasonToKeep(name: string, folder: ExportFolder): Promise<string | undefined> {
  try {
    if (ownAtlasIn(await folder.read(name))) return undefined;
    return `${baseName(name)} was written by another program, which may need it.`;
  } catch (error) {
    return `${baseName(name)} cannot be read (${describeFileError(error)}).`;
  }
}

/** A damaged file counts as another program's. */
function ownAtlasIn(bytes: Uint8Array): AtlasContents | undefined {
  try {
    // Sidecade's atlases are JSON, so the other readers stay out of the host's bundle.
    return readOwnJsonAtlas(decodeText(bytes));
  } catch {
    return undefined;
  }
}
