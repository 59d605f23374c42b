import * as v from 'valibot';
import * as vscode from 'vscode';
import { causeOf } from '../../domain/text';
import type { Notice, PageMemory } from '../../protocol/messages';
import { check, FieldError, listOf, text, wholeNumberIn } from '../../protocol/schemas';
import type {
  CodeNews,
  CodeRequest,
  EditorView,
  FromEditor,
  OfferedCut,
  ToEditor,
} from '../../protocol/sheetEditor';
import { describeCut, explainCut, indexOfCut } from '../../sheet/document/cuts';
import type { FoundSheet } from '../../sheet/FoundSheet';
import { Cancelled } from '../interruptions';
import { PAGE_OPTIONS, postTo } from '../panels/GameWebview';
import { SelectionView } from '../sheet/commands/SelectionView';
import type { Target } from '../sheet/commands/SheetView';
import type { SheetDocument } from '../sheet/documents/SheetDocument';
import type { Cut } from '../sheet/loading/cutSheet';

const size = wholeNumberIn(0);
const place = v.object({ x: size, y: size, width: size, height: size, page: size });
const fromEditor: v.GenericSchema<unknown, FromEditor> = v.variant(
  'type',
  [
    v.object({ type: v.literal('ready') }),
    v.object({
      type: v.literal('select'),
      selection: v.object({
        frames: listOf(wholeNumberIn(0)),
        area: v.optional(place),
        animation: v.optional(text),
        serial: v.optional(wholeNumberIn(0)),
      }),
    }),
    v.object({ type: v.literal('history'), direction: v.picklist(['undo', 'redo']) }),
    v.object({ type: v.literal('command'), command: text, args: v.optional(v.unknown()) }),
    v.object({ type: v.literal('remember'), name: text, value: v.optional(v.unknown()) }),
    v.object({ type: v.literal('pick'), frame: v.optional(place) }),
    v.object({ type: v.literal('goTo'), ids: listOf(text) }),
    v.object({ type: v.literal('insert') }),
    v.object({ type: v.literal('stopSearching') }),
  ],
  'a known kind of message',
);

/** What joins the editors to source code. */
export interface ICodeLink {
  /** The image of the first selected rectangle, if Sidecade knows it. */
  findSelectedImage(): Promise<vscode.Uri | undefined>;
  /** A covered page is unloaded, so this is called each time that it comes back. */
  pageLoaded(page: EditorPage): void;
  pageClosed(page: EditorPage): void;
  answer(request: CodeRequest, page: EditorPage): Promise<void>;
}

interface IEditorOwner {
  getCodeLink(): ICodeLink | undefined;
  getView(): EditorView;
  run(id: string, given: unknown, target: Target): Promise<void>;
}

/** The conversation with one editor's page. A sheet that is open in a split has two. */
export class EditorPage {
  readonly target: Target;
  private readonly selection: SelectionView;
  private notice: Notice | undefined;
  private noticeCount = 0;
  private memory: PageMemory = {};
  private sentCut: Cut | undefined;
  private isReady = false;
  private answered = 0;

  constructor(
    readonly panel: vscode.WebviewPanel,
    html: string,
    private readonly document: SheetDocument,
    private readonly owner: IEditorOwner,
  ) {
    this.selection = SelectionView.forPage(
      document,
      (line) => this.showNotice(line),
      () => this.sendSelection(),
    );
    this.target = { document, view: this.selection };
    const listeners = vscode.Disposable.from(
      panel.webview.onDidReceiveMessage((message: unknown) => {
        this.receive(message).catch((error: unknown) => this.showFailure(error));
      }),
      // A covered page is unloaded, and says when it is back.
      panel.onDidChangeViewState(() => (this.isReady &&= panel.visible)),
      panel.onDidDispose(() => {
        this.isReady = false;
        listeners.dispose();
        owner.getCodeLink()?.pageClosed(this);
      }),
    );
    panel.webview.options = PAGE_OPTIONS;
    panel.webview.html = html;
  }

  draw(): void {
    if (!this.isReady) return;
    const { cut } = this.document.source;
    // While the image is being cut again, the frames that the corrections fit are the older ones.
    if (cut !== this.sentCut && cut.found === this.document.sheet.found) {
      const found = { ...cut.found, cuts: undefined };
      this.post({ type: 'found', found, cuts: offeredCuts(cut.found), pictures: cut.pictures });
      this.sentCut = cut;
    }
    const { notice, memory, answered } = this;
    if (this.sentCut)
      this.post({ type: 'view', view: this.owner.getView(), notice, memory, answered });
  }

  showNotice(line: string, isError = false): void {
    this.notice = { id: ++this.noticeCount, text: line, isError };
    this.draw();
  }

  /** Whether the page was there to get it. */
  sendCodeNews(news: CodeNews): boolean {
    if (this.isReady) this.post(news);
    return this.isReady;
  }

  private async receive(data: unknown): Promise<void> {
    const message = check(fromEditor, data, "The page's message");
    switch (message.type) {
      case 'ready':
        [this.isReady, this.sentCut, this.answered] = [true, undefined, 0];
        this.draw();
        this.sendSelection();
        this.owner.getCodeLink()?.pageLoaded(this);
        break;
      case 'select':
        this.selection.takeFromPage(message.selection);
        break;
      case 'remember':
        this.memory = { ...this.memory, [message.name]: message.value };
        break;
      case 'history':
        await this.document.inTurn(() => vscode.commands.executeCommand('noop'));
        // The command acts on whichever editor is active by then.
        if (this.panel.active) await vscode.commands.executeCommand(message.direction);
        break;
      case 'command':
        this.notice = undefined;
        await this.owner
          .run(message.command, message.args, this.target)
          .finally(() => this.answered++);
        this.draw();
        break;
      case 'pick':
      case 'goTo':
      case 'insert':
      case 'stopSearching':
        await this.owner.getCodeLink()?.answer(message, this);
    }
  }

  /** The page is drawn in any case, so that it drops what it had shown ahead of the answer. */
  private showFailure(error: unknown): void {
    if (error instanceof Cancelled) this.draw();
    else this.showNotice(error instanceof FieldError ? error.forForm : causeOf(error), true);
  }

  private sendSelection(): void {
    if (this.isReady) this.post({ type: 'select', selection: this.selection.getSelection() });
  }

  private post(message: ToEditor): void {
    postTo(this.panel.webview, message);
  }
}

function offeredCuts({ cuts = [], frames }: FoundSheet): OfferedCut[] {
  const inUse = indexOfCut(cuts, frames);
  return cuts.map((cut, index) => ({
    caption: describeCut(cut),
    explanation: explainCut(cut),
    isInUse: index === inUse,
    boxes: cut.frames.map(({ x, y, width, height }) => [x, y, width, height]),
  }));
}
