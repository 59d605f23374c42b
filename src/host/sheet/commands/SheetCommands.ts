import * as vscode from 'vscode';
import { causeOf } from '../../../domain/text';
import { DOCUMENT_COMMANDS, EDITING_COMMANDS } from '../../../protocol/commands/sheet';
import { commandWithId, readArgument, type SECTIONS } from '../../../protocol/commands/table';
import { FieldError, isUri } from '../../../protocol/schemas';
import type { Arcade } from '../../Arcade';
import type { Handlers } from '../../commands/CommandRunner';
import { Cancelled } from '../../interruptions';
import { forNotification } from '../../plainText';
import { askInDialog } from '../../prompts';
import { SheetEditors } from '../../sheetEditor/SheetEditors';
import type { SpriteHost } from '../../sprite/SpriteHost';
import { askSheet } from '../askSheet';
import type { SheetDocuments } from '../documents/SheetDocuments';
import { animationActions } from './animationActions';
import { cutActions } from './cutActions';
import { describeSheet } from './describeSheet';
import { exportActions } from './exportActions';
import { exportToFile } from './exportToFile';
import { frameActions } from './frameActions';
import type { ActionContext, SheetAction, SheetActions } from './SheetAction';
import type { Target } from './SheetView';
import { sourceActions } from './sourceActions';
import { NO_SHEET, Targets } from './Targets';

type Name = keyof typeof SECTIONS.sheet;
const NAMES = Object.keys({ ...DOCUMENT_COMMANDS, ...EDITING_COMMANDS }) as Name[];

/** Takes each sheet command through the same steps: find the sheet, ask, check, and act in its turn. */
export class SheetCommands implements vscode.Disposable {
  readonly editors: SheetEditors;
  private readonly targets: Targets;
  private readonly actions: SheetActions<Name>;

  constructor(
    private readonly arcade: Arcade,
    private readonly documents: SheetDocuments,
    private readonly sprite: SpriteHost,
  ) {
    const context: ActionContext = {
      confirm: (question, yes) =>
        this.editors.keepingKeyboard(() =>
          arcade.ask(() => askInDialog(question, yes), { isModal: true }),
        ),
      ask: (question) => arcade.ask(question),
      run: (name, target) => this.run(name, undefined, target),
      getTextEditor: () => arcade.focusHistory.textEditor(),
      openInEditor: async (uri) => {
        await this.documents.open(uri);
        await this.editors.open(uri);
        return this.findTarget('sheet.open', uri);
      },
      getLanguage: () => arcade.focusHistory.language(),
      clearPreview: ({ document }, which) => sprite.playing.clearPreview(document, which),
      animationRenamed: ({ document }, from, to) => sprite.playing.followRename(document, from, to),
    };
    const editors = new SheetEditors(arcade.context.extensionUri, documents, {
      confirm: context.confirm,
      playing: sprite.playing,
      run: (id, given, target) => this.runForPage(id, given, target),
    });
    this.editors = editors;
    this.targets = new Targets(documents, editors, sprite.playing);
    this.actions = {
      ...frameActions(context),
      ...cutActions(),
      ...animationActions(context),
      ...sourceActions(context),
      ...exportActions(context),
      'sheet.export': exportToFile(context),
      'sheet.read': {
        run: (_, { document: { problems } }) => {
          const problem = problems.source ?? problems.file;
          if (problem) throw new Error(problem);
        },
      },
      'sheet.open': { run: () => undefined },
      'sheet.save': { run: (_, { document, opened }) => document.save(context.confirm, opened) },
      'sheet.keepBothSides': {
        run: async (_, { document }) => {
          await document.file.resolveConflict();
          await document.refresh({ isThorough: false });
        },
      },
      'sheet.play': { run: (_, { document, view }) => sprite.play(document, view.getAnimation()) },
      'sheet.previewSelection': { run: (_, { document }) => sprite.previewSelection(document) },
    };
  }

  getHandlers(): Handlers<typeof SECTIONS.sheet & typeof SECTIONS.spriteAliases> {
    const handlers = NAMES.map((name) => [name, (given: unknown) => this.runCommand(name, given)]);
    const aliases = (Object.keys(EDITING_COMMANDS) as Name[]).map((name) => [
      name.replace('sheet.', 'sprite.'),
      (given: unknown) => this.runAlias(name, given),
    ]);
    return Object.fromEntries([...handlers, ...aliases]) as ReturnType<
      SheetCommands['getHandlers']
    >;
  }

  dispose(): void {
    this.editors.dispose();
  }

  private async runCommand(name: Name, given: unknown): Promise<unknown> {
    // The text editor's menu passes its own file, which is not the sheet.
    const input = name === 'sheet.previewSelection' && isUri(given) ? undefined : given;
    let target: Target | undefined;
    try {
      target = await this.findTarget(name, input);
      const result = await this.run(name, isUri(input) ? undefined : input, target);
      // Outside the document's turn, which a new editor waits for.
      if (name === 'sheet.open') await this.editors.open(target.opened ?? target.document.uri);
      return result ?? describeSheet(target.document);
    } catch (error) {
      if (error instanceof Cancelled) return target && describeSheet(target.document);
      // VS Code says nothing when the command of a menu item fails.
      if (isUri(given) && name !== 'sheet.read')
        void vscode.window.showErrorMessage(forNotification(causeOf(error)));
      throw given === undefined && error instanceof FieldError ? new Error(error.forForm) : error;
    }
  }

  private async findTarget(name: Name, given: unknown): Promise<Target> {
    const path = isUri(given) ? (given as vscode.Uri) : pathIn(name, given);
    const isPreview = name === 'sheet.previewSelection';
    const image = isPreview && !path ? await this.editors.codeLink?.findSelectedImage() : undefined;
    const target = await this.targets.find(path ?? image, { mayUseAnyEditor: isPreview });
    if (target) return target;
    if (name !== 'sheet.open') throw new Error(NO_SHEET);
    return this.findTarget(
      name,
      await this.arcade.ask(() => askSheet(this.documents.recent.list(), 'Edit')),
    );
  }

  private runAlias(name: Name, given: unknown): Promise<unknown> {
    const isForOther = Object(given) === given && 'path' in (given as object) && !isUri(given);
    if (isForOther || (!this.sprite.playing.hasSheet() && this.editors.activeFile())) {
      return this.runCommand(name, given);
    }
    if (name === 'sheet.previewSelection') return this.sprite.previewSelection(undefined, given);
    // Those without fields of their own ignore whatever they are passed.
    const hasFields =
      Object.keys(EDITING_COMMANDS[name as keyof typeof EDITING_COMMANDS].argument.entries).length >
      1;
    const input = hasFields && !isUri(given) ? given : undefined;
    const action: SheetAction<Name> = this.actions[name];
    return this.sprite.runOnSheet((target) => this.run(name, input, target), {
      isExport: action.isExport === true,
      given,
    });
  }

  private async runForPage(id: string, given: unknown, target: Target): Promise<void> {
    const name = NAMES.find((each) => each === commandWithId(id));
    if (!name) throw new Error("That is not one of the sheet editor's commands.");
    await this.run(name, given, target);
  }

  private async run(name: Name, given: unknown, target: Target): Promise<unknown> {
    const action: SheetAction<Name> = this.actions[name];
    const { document } = target;
    const ask = action.ask?.bind(action);
    const isAsked = ask && saysOnlyWhere(given);
    const input = isAsked
      ? { ...(given as object), ...(await this.arcade.ask(() => ask(target))) }
      : given;
    const fields = { ...(readArgument(name, input) as { path?: string }) };
    delete fields.path;
    if (action.takesOwnTurn) return action.run(fields, target);
    return document.inTurn(async () => {
      if (action.isExport ?? target.opened) await document.refresh({ isThorough: false });
      const result = await action.run(fields, target);
      return typeof result === 'string' ? result : undefined;
    });
  }
}

/** A bad argument is refused before any file is read. */
function pathIn(name: Name, given: unknown): string | undefined {
  const { path } = Object(given) as { path?: unknown };
  if (path !== undefined) readArgument('sheet.read', { path });
  else if (given !== undefined && Object(given) !== given) readArgument(name, given);
  return path as string | undefined;
}

/** An argument with any other gap is refused, and not asked for. */
function saysOnlyWhere(given: unknown): boolean {
  if (given === undefined) return true;
  const keys = Object.keys(Object(given) as object);
  return keys.length > 0 && keys.every((key) => ['path', 'frames', 'animation'].includes(key));
}
