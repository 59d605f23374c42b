import * as vscode from 'vscode';
import { PICTURE_SETTINGS, readAppearance } from '../../editorPictures';
import { changeSetting } from '../../settings';
import type { CodeContext } from '../CodeContext';
import type { SourceFile } from '../SourceFile';
import { drawThumbnail } from './drawPictures';
import { EditorThumbnails, type Draw } from './EditorThumbnails';
import { PictureCache } from './PictureCache';
import { stepsOf } from './whatToShow';

const SETTING = 'sidecade.code.thumbnails';
const SETTINGS = [SETTING, ...PICTURE_SETTINGS];

/** Keeps the thumbnails of the visible editors up to date. An editor without sprites costs nothing. */
export class Thumbnails implements vscode.Disposable {
  private readonly editors = new Map<vscode.TextEditor, EditorThumbnails>();
  private readonly cache = new PictureCache(1000);
  private readonly listeners: vscode.Disposable;

  constructor(private readonly context: CodeContext) {
    const { window, workspace } = vscode;
    this.listeners = vscode.Disposable.from(
      context.files.onDidChange((file) => this.update([file])),
      context.images.onDidChange(() => this.update()),
      window.onDidChangeVisibleTextEditors(() => this.update()),
      window.onDidChangeActiveColorTheme(() => this.update()),
      window.onDidChangeTextEditorVisibleRanges(({ textEditor }) => {
        if (this.editors.get(textEditor)?.hasScrolledAway()) this.update(undefined, [textEditor]);
      }),
      workspace.onDidChangeConfiguration((event) => {
        if (SETTINGS.some((setting) => event.affectsConfiguration(setting))) this.update();
      }),
    );
  }

  async toggle(): Promise<boolean> {
    const document = this.context.arcade.focusHistory.textEditor()?.document;
    const isOn = !vscode.workspace.getConfiguration(undefined, document).get(SETTING);
    await changeSetting(SETTING, isOn, document);
    return isOn;
  }

  dispose(): void {
    this.listeners.dispose();
    for (const editor of this.editors.keys()) this.remove(editor);
  }

  private update(
    files: readonly SourceFile[] = this.context.files.listOpen(),
    editors = vscode.window.visibleTextEditors,
  ): void {
    for (const editor of this.editors.keys())
      if (!vscode.window.visibleTextEditors.includes(editor)) this.remove(editor);
    for (const editor of editors) {
      const { document } = editor;
      const file = files.find(({ uri }) => uri.toString() === document.uri.toString());
      if (!file) continue;
      const hasPictures = file.places.some(({ image }) => image);
      if (hasPictures && vscode.workspace.getConfiguration(undefined, document).get(SETTING)) {
        const thumbnails = this.editors.get(editor) ?? new EditorThumbnails(editor, this.draw);
        this.editors.set(editor, thumbnails);
        void thumbnails.show(file);
      } else this.remove(editor);
    }
  }

  private remove(editor: vscode.TextEditor): void {
    this.editors.get(editor)?.dispose();
    this.editors.delete(editor);
  }

  private readonly draw: Draw = async (picture, side) => {
    const uri = picture.places[0].image;
    const image = uri && (await this.context.images.getPixels(uri).catch(() => undefined));
    if (!image) return undefined;
    const appearance = readAppearance();
    const steps = stepsOf(picture, image, appearance);
    return this.cache.get(image, [steps, side, appearance], () =>
      drawThumbnail(image, steps, side, appearance),
    );
  };
}
