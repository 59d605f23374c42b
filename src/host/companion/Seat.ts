import * as vscode from 'vscode';
import type { Pose } from '../../domain/companion/mood';
import { drawPose, type Reels } from '../../sheet/companion/drawPose';
import { toUri } from '../dataUris';
import { createDecoration, measure, readAppearance, spotAfter } from '../editorPictures';
import { PICTURE_SETTINGS, type Metrics, type Spot } from '../editorPictures';
import { CurrentEditor } from './CurrentEditor';
import { gutterLine } from './gutterLine';

interface Shown {
  readonly editor: vscode.TextEditor;
  readonly type: vscode.TextEditorDecorationType;
  line: number | undefined;
}

/** The companion in the text editor. VS Code hears from it only when its pose or its line changes. */
export class Seat implements vscode.Disposable {
  private readonly current = new CurrentEditor(() => this.remeasure());
  /** Kept, since VS Code restyles the whole window when one is made or disposed of. */
  private readonly types = new Map<string, vscode.TextEditorDecorationType>();
  private metrics: Metrics | undefined;
  private shown: Shown | undefined;
  private falls = 0;
  private readonly listeners: vscode.Disposable;

  constructor(
    private readonly place: 'cursor' | 'gutter',
    private readonly reels: Reels,
    private pose: Pose,
  ) {
    const { debug, window, workspace } = vscode;
    const update = (): void => this.update();
    const inGutter = (): vscode.Disposable[] => [
      window.onDidChangeTextEditorVisibleRanges(update),
      debug.onDidChangeBreakpoints(update),
    ];
    this.listeners = vscode.Disposable.from(
      this.current,
      ...(place === 'gutter' ? inGutter() : []),
      window.onDidChangeTextEditorSelection(update),
      window.onDidChangeWindowState(update),
      window.onDidChangeActiveColorTheme(() => this.redraw()),
      workspace.onDidChangeTextDocument((event) => this.followEdit(event)),
      // A change of language opens the document anew.
      workspace.onDidOpenTextDocument((document) => {
        if (document === this.current.editor?.document) this.remeasure();
      }),
      workspace.onDidChangeConfiguration((event) => {
        if (PICTURE_SETTINGS.some((setting) => event.affectsConfiguration(setting))) this.redraw();
      }),
    );
    this.update();
  }

  show(pose: Pose): void {
    this.pose = pose;
    // A picture that the browser has seen would not fall again from its first frame.
    if (pose === 'fallen') {
      this.falls++;
      this.disposeTypes((key) => key.startsWith(pose));
    }
    this.update();
  }

  dispose(): void {
    this.listeners.dispose();
    this.disposeTypes();
  }

  private redraw(): void {
    this.disposeTypes();
    this.remeasure();
  }

  private remeasure(): void {
    this.metrics = undefined;
    this.update();
  }

  /** An edit across lines can carry the picture away from a cursor that stays where it is. */
  private followEdit({ document, contentChanges }: vscode.TextDocumentChangeEvent): void {
    if (document !== this.shown?.editor.document) return;
    if (contentChanges.some(({ range, text }) => !range.isSingleLine || text.includes('\n')))
      this.shown.line = undefined;
    this.update();
  }

  private update(): void {
    const [{ editor }, before] = [this.current, this.shown];
    this.shown = editor && this.plan(editor);
    const { type, line } = this.shown ?? {};
    const isSamePicture = before?.editor === editor && before?.type === type;
    if (isSamePicture && before?.line === line) return;
    if (before && !isSamePicture && vscode.window.visibleTextEditors.includes(before.editor))
      before.editor.setDecorations(before.type, []);
    if (type && line !== undefined)
      editor?.setDecorations(type, [new vscode.Range(line, 0, line, 0)]);
  }

  private plan(editor: vscode.TextEditor): Shown {
    const metrics = (this.metrics ??= measure(editor.document));
    const inGutter = this.place === 'gutter' ? gutterLine(editor, metrics) : undefined;
    const spot: Spot = {
      ...spotAfter(metrics),
      side: metrics.lineHeight,
      ...(inGutter !== undefined && { placement: 'gutter' }),
    };
    return { editor, type: this.typeFor(spot), line: inGutter ?? editor.selection.active.line };
  }

  private typeFor(spot: Spot): vscode.TextEditorDecorationType {
    const { pose, reels } = this;
    const isStill = !vscode.window.state.focused;
    const key = [pose, isStill, spot.placement, spot.side, spot.gap].join();
    let type = this.types.get(key);
    if (!type) {
      const box = { width: (spot.placement === 'gutter' ? 1 : 2) * spot.side, height: spot.side };
      const appearance = { ...readAppearance(), ...(isStill && { reduceMotion: 'on' }) };
      const { svg, width } = drawPose(reels, pose, box, appearance);
      type = createDecoration(spot, { uri: toUri(`${svg}<!--${this.falls}-->`), width });
      this.types.set(key, type);
    }
    return type;
  }

  private disposeTypes(isUnwanted: (key: string) => boolean = () => true): void {
    for (const [key, type] of this.types) {
      if (!isUnwanted(key)) continue;
      type.dispose();
      this.types.delete(key);
      if (type === this.shown?.type) this.shown = undefined;
    }
  }
}
