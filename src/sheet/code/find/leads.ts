import { groupBy } from '../../slicing/statistics';
import { DATA_FILE } from '../readCode';
import type { CodePlace, Load } from '../Reading';
import { matchPath, type PathMatch } from './matchPath';
import { lastName, likeness, distinctiveWords } from './names';
import { folderOf, IMAGE, stemOf } from './paths';
import type { Project } from './Project';

/** The images that the code points to. */
export interface Lead {
  /**
   * - `stated`: this file names it.
   * - `traced`: another file loads it under the same name, or that is its file's.
   * - `loose`: one of these or none, if the pixels agree.
   * - `guessed`: likelier than other images.
   */
  readonly kind: 'stated' | 'traced' | 'loose' | 'guessed';
  readonly images: readonly string[];
  /** Whether they are the file's own loads, and the place names no other image. */
  readonly isOwn?: boolean;
  /** Whether they are named like the place's variable. */
  readonly isNamesake?: boolean;
}

const MOST_LOADS = 50;

type Clues = Pick<CodePlace, 'paths' | 'imageNames'>;

/** Equal for places that have the same lead. */
export function cluesOf({ paths, imageNames }: Clues): string {
  return [...paths, '', ...imageNames].join('\n');
}

/** What the file itself says, if anything. */
export async function ownLead(
  project: Project,
  { paths, imageNames }: Clues,
  loads: readonly Load[],
): Promise<Lead | undefined> {
  const named = loads.filter((load) => isKeptAs(load, imageNames)).map(({ path }) => path);
  const written = paths.length > 0 ? paths : named;
  if (written.length === 0) return undefined;
  const matches = await Promise.all(written.map((path) => matchPath(project, path)));
  const lead = leadTo(matches, 'stated');
  if (lead.kind === 'stated' || loads.length > 1 || !DATA_FILE.test(project.source)) return lead;
  // An atlas that was renamed with its image still has the old name inside.
  const namesake = await matchPath(project, `./${stemOf(project.source)}`);
  const beside = namesake.images.filter((path) => folderOf(path) === project.folder);
  return beside.length > 0 && !namesake.isLoose ? { kind: 'traced', images: beside } : lead;
}

/** By a load in another file, an image of that very name, or the file's loads. */
export async function outerLead(
  project: Project,
  { imageNames }: Clues,
  loads: readonly Load[],
): Promise<Lead> {
  const distinctive = imageNames.filter((name) => distinctiveWords(lastName(name)).length > 0);
  const traced =
    distinctive.length > 0 ? await trace(project, (load) => isKeptAs(load, distinctive)) : [];
  if (traced.length > 0) return leadTo(traced, 'traced');

  const words = distinctive.map((name) => distinctiveWords(name.replace(/^.*\./, '')));
  const images = words.length > 0 ? (await project.neighbours()).images : [];
  // `GFX['tile_set']`, where the game loads a whole folder.
  const exact = images.filter(({ path }) =>
    distinctive.some((name) => path.replace(IMAGE, '').endsWith(`/${name}`)),
  );
  if (exact.length === 1) return { kind: 'traced', images: [exact[0]!.path] };
  const namesakes = images.filter(({ path }) =>
    words.some((name) => likeness(name, distinctiveWords(stemOf(path))) === 1),
  );
  if (namesakes.length > 0)
    return { kind: 'guessed', images: namesakes.map(({ path }) => path), isNamesake: true };

  let matches = await Promise.all(
    loads.slice(0, MOST_LOADS).map(({ path }) => matchPath(project, path)),
  );
  // Every class may have a `texture` of its own, so such a name is only a guess.
  if (imageNames.length > 0 && loads.length === 0) {
    matches = await trace(project, (load) => isKeptAs(load, imageNames));
    if (matches.length === 0) matches = await trace(project, () => true);
  }
  const isOwn =
    loads.length > 0 && distinctive.length === 0 && !matches.some((each) => each.isLoose);
  return { kind: 'guessed', images: leadTo(matches, 'guessed').images, isOwn };
}

/** The loads of this kind in the nearest files that have any. */
async function trace(project: Project, isWanted: (load: Load) => boolean): Promise<PathMatch[]> {
  const others = (await project.neighbours()).sources.filter(({ path }) => path !== project.source);
  for (const ring of groupBy(others, ({ distance }) => distance)) {
    const loads = await Promise.all(ring.map(({ path }) => project.cache.loadsIn(path)));
    const wanted = ring.flatMap(({ path }, at) =>
      loads[at]!.filter(isWanted).map((load) => ({ written: load.path, from: folderOf(path) })),
    );
    if (wanted.length === 0) continue;
    return Promise.all(
      wanted.slice(0, MOST_LOADS).map(({ written, from }) => matchPath(project, written, from)),
    );
  }
  return [];
}

function isKeptAs(load: Load, names: readonly string[]): boolean {
  return load.names.some((kept) => names.some((name) => lastName(name) === lastName(kept)));
}

function leadTo(matches: readonly PathMatch[], kind: Lead['kind']): Lead {
  const exact = matches.filter(({ isLoose }) => !isLoose);
  const images = (exact.length > 0 ? exact : matches).flatMap((match) => match.images);
  return { kind: exact.length > 0 ? kind : 'loose', images: [...new Set(images)] };
}
