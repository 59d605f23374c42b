// From an image to the code that cuts it, which is the other way round from `findImages`.

import { DATA_FILE } from '../readCode';
import type { CodePlace, Reading } from '../Reading';
import { statementsIn, type Statement } from '../statedSize';
import { WORD } from './FileCache';
import { findImages } from './findImages';
import { SEARCH_LIMITS } from './limits';
import { distinctiveWords, lastName } from './names';
import { stemOf } from './paths';
import type { Project } from './Project';

/** The sheets that the user chose for a source file, if any. */
type ChoiceOf = (source: string) => readonly string[] | undefined;

/** `project` is the one around the image. No image is tried by fit. */
export async function findStatements(project: Project, choiceOf: ChoiceOf): Promise<Statement[]> {
  const { cache, source: image } = project;
  const sources = await sourcesAround(project);
  const words = await Promise.all(sources.map((path) => cache.wordsIn(path)));
  const isChosen = sources.map((path) => choiceOf(path)?.join() === image);
  const having = (names: readonly string[]): string[] =>
    sources
      .filter((_, at) => isChosen[at] || names.some((name) => hasName(words[at]!, name)))
      .slice(0, SEARCH_LIMITS.sourcesOfImage);

  const stem = plain(stemOf(image));
  const isPathOfImage = (path: string): boolean => {
    const name = plain(path.replaceAll('%20', ' ').replaceAll('\\', '/'));
    return [stemOf(name), name.slice(name.lastIndexOf('/') + 1)].includes(stem);
  };
  const naming = having([stem]);
  // Another file may cut it under the name that it is loaded as.
  const loads = (await Promise.all(naming.map((path) => cache.readingOf(path)))).flatMap(
    (reading) => reading?.loads.filter(({ path }) => isPathOfImage(path)) ?? [],
  );
  const names = [stem, ...loads.flatMap((load) => load.names.map(lastName))];
  const distinctive = names.filter((name) => distinctiveWords(name).length > 0);
  const mayLeadToImage = ({ paths, imageNames }: CodePlace): boolean =>
    paths.length > 0
      ? paths.some(isPathOfImage)
      : imageNames.some((name) => names.includes(lastName(name)));

  const statements: Statement[] = [];
  for (const path of new Set([...naming, ...having(distinctive)])) {
    const [at, chosen] = [sources.indexOf(path), choiceOf(path)];
    if (chosen?.length === 0 || isExport(path, words[at]!)) continue;
    const reading = await cache.readingOf(path);
    const places = reading?.places.filter((place) => isChosen[at] || mayLeadToImage(place));
    if (!reading || !places?.length) continue;
    const onImage = await placesOn(image, project.at(path), { ...reading, places }, chosen);
    statements.push(...statementsIn(onImage));
  }
  return statements;
}

/** Code comes first, since a game may have thousands of levels in data files. */
async function sourcesAround(project: Project): Promise<string[]> {
  const paths = (await project.neighbours()).allSources.map(({ path }) => path);
  const [code, data] = [false, true].map((isData) =>
    paths.filter((path) => DATA_FILE.test(path) === isData),
  );
  return [...code!, ...data!].slice(0, SEARCH_LIMITS.sourcesAroundImage);
}

async function placesOn(
  image: string,
  project: Project,
  reading: Reading,
  chosen: readonly string[] | undefined,
): Promise<CodePlace[]> {
  const matches = await findImages(project, reading, chosen, { isSureOnly: true });
  return reading.places.filter((place) => matches.get(place)?.image.path === image);
}

/** An atlas that Sidecade wrote never decides how its image is cut. */
function isExport(path: string, words: string): boolean {
  return (DATA_FILE.test(path) || path.endsWith('.tres')) && hasName(words, 'sidecade');
}

function hasName(words: string, name: string): boolean {
  return (name.match(WORD) ?? []).every((word) => words.includes(word));
}

function plain(text: string): string {
  return text.normalize('NFC').toLowerCase();
}
