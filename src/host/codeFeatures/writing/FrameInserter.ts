import * as vscode from 'vscode';
import { count } from '../../../domain/text';
import type { ArgumentOf } from '../../../protocol/commands/table';
import { isUri } from '../../../protocol/schemas';
import { readCode } from '../../../sheet/code/readCode';
import { fillTemplate } from '../../../sheet/code/write/insert/fillTemplate';
import { insertFrames } from '../../../sheet/code/write/insert/insertFrames';
import {
  animationToInsert,
  requirePlainFrames,
} from '../../../sheet/code/write/insert/NewAnimation';
import { isLaidOut, type FoundSheet } from '../../../sheet/FoundSheet';
import { Cancelled } from '../../interruptions';
import { forNotification, forQuickPick } from '../../plainText';
import { askChoice } from '../../prompts';
import { askSheet } from '../../sheet/askSheet';
import type { SheetDocument } from '../../sheet/documents/SheetDocument';
import { copyNameOf } from '../../sheet/exporting/transparentCopy';
import { resolvePath } from '../../sheet/sheetFiles';
import type { CodeContext } from '../CodeContext';
import type { CodeEditors } from './CodeEditors';
import { applyEdits, moveToEnd, sourceIn, templateFor } from './editing';
import { pagesOf } from './pagesOf';
import { sheetsOf } from './sheetsOf';

/** Insert Frames: finds the sheet and the animation, and writes it at the cursor. */
export class FrameInserter {
  constructor(
    private readonly context: CodeContext,
    private readonly code: CodeEditors,
  ) {}

  async run(argument: ArgumentOf<'code.insertFrames'>): Promise<void> {
    const { path, animation } = isUri(argument)
      ? { path: argument as vscode.Uri, animation: undefined }
      : argument;
    const given = typeof path === 'string' ? await resolvePath(path) : path;
    try {
      // The text editor's menu passes its own file, which is not the sheet.
      const isSheet = given && given.toString() !== this.code.current().uri.toString();
      const uri = isSheet ? given : await this.findSheet(animation !== undefined);
      await this.insert(await this.context.documents.open(uri), animation);
    } catch (error) {
      if (!(error instanceof Cancelled)) throw error;
    }
  }

  async insert(document: SheetDocument, wanted: string | undefined): Promise<void> {
    const code = this.code.current();
    const template = templateFor(code);
    await document.inTurn(() => document.refresh({ isThorough: false }));
    const name = wanted ?? (await this.askAnimation(document));
    const animation = animationToInsert(document.sheet, name);
    if (!template) requirePlainFrames(animation);

    const editor = await this.code.show(code.uri);
    const file = await this.context.files.read(code.uri);
    const source = sourceIn(editor);
    const cursor = code.offsetAt(editor.selection.active);
    const pages = pagesOf(document);
    const onSheet = new Set(
      file.places.filter(({ image }) => pages.has(String(image))).map(({ start }) => start),
    );
    // Also a rectangle that is not known to be a sprite shows how this project writes one.
    const edits = template
      ? fillTemplate(source, cursor, animation, template)
      : insertFrames(
          source,
          cursor,
          animation,
          readCode(source.text, source.fileName).places,
          ({ start }) => onSheet.has(start),
        );
    await applyEdits(editor, edits);
    moveToEnd(editor, edits);
    if (onSheet.size === 0) adviseOnImage(document.sheet.found);
  }

  /** The active sheet editor, else the one that plays. The palette asks if the file has its own. */
  private async findSheet(isNamed: boolean): Promise<vscode.Uri> {
    const { arcade, documents, editors, files, sprite } = this.context;
    const code = this.code.current();
    const active = editors.activeFile();
    if (active) return active;
    const cursor = arcade.focusHistory.textEditor()?.selection.active;
    const [own] = await Promise.all([
      sheetsOf(files, code.uri, cursor ? code.offsetAt(cursor) : 0),
      sprite.playing.restore(),
    ]);
    const playing = sprite.playing.getTarget()?.document.uri;
    if (playing && (isNamed || own.length === 0)) return playing;
    return arcade.ask(() => askSheet(documents.recent.list(), 'Insert from', own));
  }

  private askAnimation(document: SheetDocument): Promise<string> {
    const shown = this.context.editors.latest(document)?.view.getAnimation();
    const rank = ({ name, kind }: { name: string; kind: string }): number =>
      name === shown ? 0 : kind === 'automatic' ? 2 : 1;
    const choices = document.sheet.animations
      .toSorted((a, b) => rank(a) - rank(b))
      .map(({ name, frames, kind }) => ({
        label: forQuickPick(name),
        description: count(frames.length, 'frame') + (kind === 'automatic' ? ', detected' : ''),
        value: name,
      }));
    return this.context.arcade.ask(() => askChoice('Insert which animation?', choices));
  }
}

/** Rectangles on Sidecade's own layout of frames fit no file until that is saved. */
function adviseOnImage(found: FoundSheet): void {
  const [image] = found.images;
  if (!image || !isLaidOut(found)) return;
  const advice = `These rectangles lie on ${copyNameOf(image.name, found)}, as Save Transparent Copy would write it now.`;
  void vscode.window.showInformationMessage(forNotification(advice));
}
