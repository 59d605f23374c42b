import * as vscode from 'vscode';
import { causeOf } from '../../../domain/text';
import { asText, commandLink, describeFrames } from '../../../sheet/code/picture/hoverText';
import { framesOf, type Picture } from '../../../sheet/code/picture/pictures';
import type { FoundRectangle } from '../../../sheet/code/Reading';
import type { Pixels } from '../../../sheet/pixels';
import { nameOf } from '../../sheet/sheetFiles';
import { readAppearance } from '../../editorPictures';
import type { CodeContext } from '../CodeContext';
import type { LocatedPlace, SourceFile } from '../SourceFile';
import { drawEnlarged, drawMap, MOST_STEPS } from './drawPictures';
import { PictureCache } from './PictureCache';
import { picturesOf, stepsOf } from './whatToShow';

const LINKS = {
  'sidecade.code.showOnSheet': 'Show on Sheet',
  'sidecade.code.play': 'Play',
  'sidecade.code.pickOnSheet': 'Pick on Sheet',
  'sidecade.code.chooseSheet': 'Choose Sheet…',
};

type PlacePicture = Picture<LocatedPlace>;

export class SpriteHovers implements vscode.HoverProvider {
  private readonly cache = new PictureCache(1200);

  constructor(private readonly context: CodeContext) {}

  async provideHover(
    document: vscode.TextDocument,
    position: vscode.Position,
  ): Promise<vscode.Hover | undefined> {
    const file = await this.context.files.read(document.uri).catch(() => undefined);
    const found = file?.places.length ? pictureAt(file, document, position) : undefined;
    if (!file || !found) return undefined;
    const { picture, range } = found;
    const [place] = picture.places;
    // Without an image, nothing says that these four numbers are a sprite.
    if (!place.image && place.certainty === 'possible') return undefined;

    const group = picture.group ? undefined : picturesOf(file).groupOf(place);
    const name = picture.group ? picture.group.name : (place.name ?? place.group?.name);
    const step = group && `, ${group.places.indexOf(place) + 1} of ${group.places.length}`;
    const title = `${name?.trim() ? `**${asText(name)}**${step ?? ''} · ` : ''}${describeFrames(framesOf(picture))}`;
    const spot = spotOf(document, document.positionAt(place.start));
    const link = (command: keyof typeof LINKS, argument: unknown = spot): string =>
      commandLink(LINKS[command], command, argument);
    const choose = link('sidecade.code.chooseSheet', document.uri);

    let paragraphs = [`${title}, on an unknown image · ${choose}`];
    try {
      if (place.image) {
        const image = await this.context.images.getPixels(place.image);
        const links = [
          link('sidecade.code.showOnSheet'),
          link('sidecade.code.play'),
          ...(!picture.group && place.slots.length > 0 ? [link('sidecade.code.pickOnSheet')] : []),
          choose,
        ];
        paragraphs = [
          `${title} on ${asText(nameOf(place.image))}${place.foundBy === 'fit' ? ', which fits best' : ''}`,
          await this.drawPictures(image, picture, group),
          ...hintsAt(document, position),
          links.join(' · '),
        ];
      }
    } catch (error) {
      paragraphs = [title, asText(causeOf(error), 300), choose];
    }
    const markdown = new vscode.MarkdownString(paragraphs.join('\n\n'));
    markdown.isTrusted = { enabledCommands: Object.keys(LINKS) };
    return new vscode.Hover(markdown, range);
  }

  private async drawPictures(
    image: Pixels,
    picture: PlacePicture,
    group?: PlacePicture,
  ): Promise<string> {
    const appearance = readAppearance();
    const enlarged = (steps: FoundRectangle[]): Promise<string> =>
      this.cache.get(image, [steps, appearance], () => drawEnlarged(image, steps, appearance));
    const own = stepsOf(picture, image, appearance);
    const steps = group ? stepsOf(group, image, appearance) : [];
    const marked = framesOf(picture).slice(0, MOST_STEPS);
    const [crop, animation, map] = await Promise.all([
      enlarged(own),
      steps.length > 1 && enlarged(steps),
      this.cache.get(image, [marked, steps, appearance], () =>
        drawMap(image, marked, steps, appearance),
      ),
    ]);
    const pictures = [
      `![${own.length > 1 ? 'The animation' : 'The sprite'}](${crop})`,
      animation && `![Its animation](${animation})`,
      `![Its place on the sheet](${map})`,
    ];
    return pictures.filter(Boolean).join(' &nbsp;');
  }
}

/** The place under the mouse, else the list that begins there, else the thumbnail at a line's either end. */
function pictureAt(
  file: SourceFile,
  document: vscode.TextDocument,
  position: vscode.Position,
): { picture: PlacePicture; range: vscode.Range } | undefined {
  const offset = document.offsetAt(position);
  const found = (
    picture: PlacePicture,
    start: number,
    end: number,
  ): ReturnType<typeof pictureAt> => ({
    picture,
    range: new vscode.Range(document.positionAt(start), document.positionAt(end)),
  });
  const place = file.places.findLast(({ start, end }) => start <= offset && offset <= end);
  if (place) return found({ start: place.start, places: [place] }, place.start, place.end);

  const { text, firstNonWhitespaceCharacterIndex } = document.lineAt(position);
  const lineStart = offset - position.character;
  const lineEnd = lineStart + text.length;
  const pictures = picturesOf(file).all.filter(
    ({ start }) => lineStart <= start && start <= lineEnd,
  );
  const list = pictures.findLast(
    ({ start, places }) => start <= offset && offset < places[0].start,
  );
  if (list) return found(list, list.start, Math.min(lineEnd, list.places[0].start));
  const word = document.getWordRangeAtPosition(position);
  const named = word && pictures.find(({ group }) => group?.name === document.getText(word));
  if (named) return { picture: named, range: word };
  const isAtEnd = [firstNonWhitespaceCharacterIndex, text.length].includes(position.character);
  return isAtEnd && pictures[0] ? found(pictures[0], offset, offset) : undefined;
}

/** A file that has no path, such as an untitled one, is taken to be the active one. */
function spotOf({ uri }: vscode.TextDocument, { line, character }: vscode.Position): object {
  const path =
    uri.scheme === 'file' ? uri.fsPath : vscode.workspace.getWorkspaceFolder(uri) && uri.path;
  return { path, line: line + 1, column: character + 1 };
}

/** VS Code's own hover gives a hint's message only over its dots, on the first two characters. */
function hintsAt({ uri }: vscode.TextDocument, position: vscode.Position): string[] {
  return vscode.languages
    .getDiagnostics(uri)
    .filter(
      ({ source, severity, range }) =>
        source === 'Sidecade' &&
        severity === vscode.DiagnosticSeverity.Hint &&
        range.contains(position) &&
        position.isAfter(range.start.translate(0, 2)),
    )
    .map(({ message }) => asText(message, 300));
}
