import * as vscode from 'vscode';
import { arrangeLine, type Picture } from '../../../sheet/code/picture/pictures';
import { createDecoration, measure, spotAfter, spotBefore, type Spot } from '../../editorPictures';
import type { LocatedPlace, SourceFile } from '../SourceFile';
import { rowOf } from './drawPictures';
import { picturesOf } from './whatToShow';

/** Undefined if its image cannot be read. */
export type Draw = (picture: Picture<LocatedPlace>, side: number) => Promise<string | undefined>;

interface Row {
  readonly spot: Spot;
  readonly at: vscode.Position;
  readonly pictures: readonly Picture<LocatedPlace>[];
}

/** Each picture costs VS Code a style rule, so only the blocks of lines in and next to view have any. */
const BLOCK = 40;
const MOST_IN_A_LINE = 16;

/** The thumbnails of one editor. One that stays the same is left alone, and so does not flicker. */
export class EditorThumbnails implements vscode.Disposable {
  private decorations = new Map<string, { type: vscode.TextEditorDecorationType; at: string }>();
  private turn = 0;
  private blocks = '';

  constructor(
    private readonly editor: vscode.TextEditor,
    private readonly draw: Draw,
  ) {}

  hasScrolledAway(): boolean {
    return this.linesNearView().join() !== this.blocks;
  }

  /** A reading of an earlier text is ignored. VS Code moves the thumbnails until the next one. */
  async show(file: SourceFile): Promise<void> {
    const { document } = this.editor;
    if (file.version !== document.version) return;
    const turn = ++this.turn;
    this.blocks = this.linesNearView().join();
    const rows = await Promise.all(
      this.planRows(file).map(async (row) => {
        const tiles = await Promise.all(
          row.pictures.map((picture) => this.draw(picture, row.spot.side)),
        );
        return { ...row, tiles: tiles.filter((tile) => tile !== undefined) };
      }),
    );
    if (turn !== this.turn || file.version !== document.version) return;

    const wanted = new Map<string, { spot: Spot; tiles: string[]; ranges: vscode.Range[] }>();
    for (const { spot, tiles, at } of rows.filter(({ tiles }) => tiles.length > 0)) {
      const key = JSON.stringify(spot) + tiles.join();
      const alike = wanted.get(key) ?? { spot, tiles, ranges: [] };
      alike.ranges.push(new vscode.Range(at, at));
      wanted.set(key, alike);
    }
    const old = this.decorations;
    this.decorations = new Map();
    for (const [key, { spot, tiles, ranges }] of wanted) {
      const known = old.get(key);
      const type = known?.type ?? createDecoration(spot, rowOf(tiles, spot.side));
      const at = JSON.stringify([file.version, ranges]);
      if (at !== known?.at) this.editor.setDecorations(type, ranges);
      this.decorations.set(key, { type, at });
      old.delete(key);
    }
    for (const { type } of old.values()) type.dispose();
  }

  dispose(): void {
    this.turn++;
    for (const { type } of this.decorations.values()) type.dispose();
  }

  private linesNearView(): [first: number, end: number][] {
    return this.editor.visibleRanges.map(({ start, end }) => [
      Math.max(0, Math.floor(start.line / BLOCK) - 1) * BLOCK,
      (Math.floor(end.line / BLOCK) + 2) * BLOCK,
    ]);
  }

  private planRows(file: SourceFile): Row[] {
    const { document, options } = this.editor;
    const offsetOf = (line: number): number => document.offsetAt(new vscode.Position(line, 0));
    const spans = this.linesNearView().map(
      ([first, end]) => [offsetOf(first), offsetOf(end)] as const,
    );
    const lines = new Map<number, Picture<LocatedPlace>[]>();
    for (const picture of picturesOf(file).all) {
      if (!spans.some(([start, end]) => start <= picture.start && picture.start < end)) continue;
      const { line } = document.positionAt(picture.start);
      const pictures = lines.get(line) ?? [];
      lines.set(line, pictures);
      if (pictures.length <= MOST_IN_A_LINE) pictures.push(picture);
    }
    const metrics = measure(document);
    return [...lines].flatMap(([line, pictures]) => {
      const { text, firstNonWhitespaceCharacterIndex: start } = document.lineAt(line);
      const indentation = text
        .slice(0, start)
        .replaceAll('\t', ' '.repeat(Number(options.tabSize)));
      const spot = spotBefore(metrics, document.languageId, indentation.length);
      const { before, after } = arrangeLine(pictures, spot !== undefined);
      const at = new vscode.Position(line, start);
      return [
        ...(spot && before ? [{ spot, at, pictures: [before] }] : []),
        { spot: spotAfter(metrics), at, pictures: after },
      ];
    });
  }
}
