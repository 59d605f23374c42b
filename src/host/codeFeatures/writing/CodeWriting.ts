import * as vscode from 'vscode';
import { causeOf } from '../../../domain/text';
import type { WRITING_COMMANDS } from '../../../protocol/commands/code/writing';
import { readArgument } from '../../../protocol/commands/table';
import { isUri } from '../../../protocol/schemas';
import type { CodeRequest } from '../../../protocol/sheetEditor';
import type { Handlers } from '../../commands/CommandRunner';
import { forNotification } from '../../plainText';
import type { EditorPage, ICodeLink } from '../../sheetEditor/EditorPage';
import type { CodeContext } from '../CodeContext';
import { placeAt } from '../placeAt';
import { CodeEditors } from './CodeEditors';
import { CodeUses } from './CodeUses';
import { FrameInserter } from './FrameInserter';
import { PickAction } from './PickAction';
import { SheetPointer } from './SheetPointer';

/** The ways between a sheet and the code: inserting frames, picking one, and finding their uses. */
export class CodeWriting implements ICodeLink, vscode.Disposable {
  private readonly inserter: FrameInserter;
  private readonly pointer: SheetPointer;
  private readonly uses: CodeUses;
  private readonly parts: vscode.Disposable;

  constructor(private readonly context: CodeContext) {
    const code = new CodeEditors(context.arcade.focusHistory);
    this.inserter = new FrameInserter(context, code);
    this.pointer = new SheetPointer(context, code);
    this.uses = new CodeUses(context.files, code);
    const action = new PickAction(context.files);
    this.parts = vscode.Disposable.from(code, this.pointer, this.uses, action);
    context.editors.codeLink = this;
  }

  getHandlers(): Handlers<typeof WRITING_COMMANDS> {
    const { context, inserter, pointer } = this;
    return {
      'code.insertFrames': showingFailure((given) =>
        inserter.run(readArgument('code.insertFrames', given)),
      ),
      'code.showOnSheet': showingFailure(async (given) =>
        pointer.show(await placeAt(context, readArgument('code.showOnSheet', given))),
      ),
      'code.pickOnSheet': showingFailure(async (given) =>
        pointer.startPick(await placeAt(context, readArgument('code.pickOnSheet', given))),
      ),
    };
  }

  async findSelectedImage(): Promise<vscode.Uri | undefined> {
    const editor = this.context.arcade.focusHistory.textEditor();
    if (!editor) return undefined;
    const { document, selection } = editor;
    const range = selection.isEmpty ? document.lineAt(selection.start).range : selection;
    const [start, end] = [document.offsetAt(range.start), document.offsetAt(range.end)];
    const file = await this.context.files.read(document.uri).catch(() => undefined);
    return file?.places.find((place) => place.start < end && start < place.end)?.image;
  }

  pageLoaded(page: EditorPage): void {
    this.uses.add(page);
    this.pointer.add(page);
  }

  pageClosed(page: EditorPage): void {
    this.uses.remove(page);
    this.pointer.remove(page);
  }

  async answer(request: CodeRequest, page: EditorPage): Promise<void> {
    const { document, view } = page.target;
    if (request.type === 'pick') await this.pointer.finishPick(page, request.frame);
    else if (request.type === 'goTo') await this.uses.goTo(request.ids);
    else if (request.type === 'insert') await this.inserter.insert(document, view.getAnimation());
    else this.uses.stopSearching();
  }

  dispose(): void {
    this.parts.dispose();
  }
}

/** VS Code says nothing when the command of a menu item, or of a link in a hover, fails. */
export function showingFailure(run: (given: unknown) => Promise<unknown>): typeof run {
  return (given) =>
    run(given).catch((error: unknown) => {
      const isClicked = isUri(given) || 'column' in Object(given);
      if (isClicked) void vscode.window.showErrorMessage(forNotification(causeOf(error)));
      throw error;
    });
}
