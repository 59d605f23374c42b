import type * as vscode from 'vscode';
import { matchPath } from '../../../sheet/code/find/matchPath';
import { uriAt } from '../finding/filesAt';
import { homeOf } from '../finding/SourceReader';
import type { SourceFiles } from '../SourceFiles';

const MOST_LOADS = 50;

/** A source file's sheets: those of its rectangles, the nearest to `offset` first, then any that it loads. */
export async function sheetsOf(
  files: SourceFiles,
  uri: vscode.Uri,
  offset: number,
): Promise<vscode.Uri[]> {
  const { places } = await files.read(uri);
  const home = homeOf(uri);
  const loads = home.scheme === 'untitled' ? [] : (files.readingOf(uri)?.loads ?? []);
  const matches = await Promise.all(
    loads.slice(0, MOST_LOADS).map(({ path }) => matchPath(files.projects.around(home), path)),
  );
  const sheets = [
    ...places
      .toSorted((a, b) => Math.abs(a.start - offset) - Math.abs(b.start - offset))
      .flatMap(({ image }) => image ?? []),
    ...(files.choices.get(uri) ?? []),
    ...matches.flatMap(({ images }) => images.map((path) => uriAt(home, path))),
  ];
  return [...new Map(sheets.map((sheet) => [sheet.toString(), sheet])).values()];
}
