import * as vscode from 'vscode';
import { durationsOf } from '../../../domain/sprite/Sheet';
import { count, plainLine } from '../../../domain/text';
import type { ArgumentOf } from '../../../protocol/commands/table';
import { check, fields, isUri, text } from '../../../protocol/schemas';
import { readCode } from '../../../sheet/code/readCode';
import type { TextEdit } from '../../../sheet/code/rewrite';
import {
  fillTemplate,
  TEMPLATE_SETTING,
  type Template,
} from '../../../sheet/code/write/insert/fillTemplate';
import { insertFrames } from '../../../sheet/code/write/insert/insertFrames';
import { Source } from '../../../sheet/code/write/insert/Source';
import { requireAnimation } from '../../../sheet/document/animating';
import * as v from 'valibot';
import { Cancelled } from '../../interruptions';
import { forQuickPick } from '../../plainText';
import { askChoice } from '../../prompts';
import { askSheet } from '../../sheet/askSheet';
import type { SheetDocument } from '../../sheet/documents/SheetDocument';
import { nameOf, resolvePath } from '../../sheet/sheetFiles';
import type { CodeContext } from '../CodeContext';
import { applyEdits, type CodeEditors } from './CodeEditors';
import { pagesOf } from './pagesOf';

const part = v.optional(text);
const templateParts = fields({ before: part, frame: text, between: part, after: part });
/** For a text that has not been saved yet. Other languages' ids are their extensions. */
const EXTENSIONS: Record<string, string> = {
  csharp: 'cs',
  javascript: 'js',
  typescript: 'ts',
  python: 'py',
  gdscript: 'gd',
  plaintext: 'txt',
};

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
      const uri = given ?? (await this.findSheet(animation !== undefined));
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
    const { sheet } = document;
    requireAnimation(sheet.animations, name);
    const steps = sheet.named(name)!;
    const durations = durationsOf(sheet, steps);
    const frames = steps.frames.map((at, step) => ({
      ...sheet.frameAt(at),
      duration: durations[step],
    }));
    const { page } = frames[0]!;
    if (!template && frames.some((frame) => frame.page !== page || frame.rotation)) {
      throw new Error(
        `“${plainLine(name, 40)}” has frames that are turned or on several pages, which rectangles alone cannot say. Use Copy Frames.`,
      );
    }
    const animation = { name: plainLine(name, 100), image: sheet.found.images[page]!, frames };

    const editor = await this.code.show(code.uri);
    const file = await this.context.files.read(code.uri);
    const { insertSpaces, tabSize } = editor.options;
    const fileName = code.isUntitled
      ? `.${EXTENSIONS[code.languageId] ?? code.languageId}`
      : nameOf(code.uri);
    const source = new Source(
      code.getText(),
      fileName,
      insertSpaces ? ' '.repeat(Number(tabSize)) : '\t',
    );
    const cursor = code.offsetAt(editor.selection.active);
    const pages = pagesOf(document);
    const onSheet = new Set(
      file.places.filter(({ image }) => pages.has(String(image))).map(({ start }) => start),
    );
    // Also a rectangle that is not known to be a sprite shows how this project writes one.
    const edits = template
      ? [fillTemplate(source, cursor, animation, template)]
      : insertFrames(
          source,
          cursor,
          animation,
          readCode(source.text, fileName).places,
          ({ start }) => onSheet.has(start),
        );
    await applyEdits(editor, edits);
    moveToEnd(editor, edits);
  }

  /** As for every command: the active sheet editor, else the sheet that plays. The file's own sheet may differ, so then the palette asks. */
  private async findSheet(isNamed: boolean): Promise<vscode.Uri> {
    const { arcade, documents, editors, files, sprite } = this.context;
    const { uri } = this.code.current();
    const active = editors.activeFile();
    if (active) return active;
    const [{ places }] = await Promise.all([files.read(uri), sprite.playing.restore()]);
    const own = [
      ...new Map(places.flatMap(({ image }) => (image ? [[String(image), image]] : []))).values(),
    ];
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

function templateFor(document: vscode.TextDocument): Template | undefined {
  const value = vscode.workspace.getConfiguration(undefined, document).get(TEMPLATE_SETTING) ?? '';
  if (typeof value === 'string') return value ? { frame: value } : undefined;
  return check(templateParts, value, `The setting ${TEMPLATE_SETTING}`);
}

/** Puts the cursor after the frames, which are the longest of the edits. */
function moveToEnd(editor: vscode.TextEditor, edits: readonly TextEdit[]): void {
  const main = edits.reduce((a, b) => (b.text.length > a.text.length ? b : a));
  const shift = edits
    .slice(0, edits.indexOf(main))
    .reduce((sum, { start, end, text }) => sum + text.length - (end - start), 0);
  const end = editor.document.positionAt(main.start + shift + main.text.length);
  editor.selection = new vscode.Selection(end, end);
  editor.revealRange(editor.selection);
}
