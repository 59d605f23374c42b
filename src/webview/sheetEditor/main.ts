import { causeOf, count } from '../../domain/text';
import type { Notice } from '../../protocol/messages';
import type {
  EditorView,
  FromEditor,
  OfferedCut,
  Selection,
  ToEditor,
} from '../../protocol/sheetEditor';
import type { FoundSheet } from '../../sheet/FoundSheet';
import { element, setText } from '../page/dom';
import { post } from '../page/host';
import { restoreMemory } from '../page/memory';
import type { Context } from './context';
import { Editor } from './Editor';
import { followFocus, keepFocus } from './focus';
import { keepUndoInFields, keepUndoInOrder } from './keys';
import { CodeState } from './state/CodeState';
import { EditorState } from './state/EditorState';
import { describeFrames } from './state/selecting';

const title = element('h1', { class: 'unseen' });
const progress = element('p', { class: 'progress', role: 'status' });
const announcer = element('p', { class: 'unseen', role: 'status', id: 'announcer' });
const main = element('main', {}, title, progress, announcer);

/** The frames and pictures for the next view. */
let loaded:
  { found: FoundSheet; cuts: readonly OfferedCut[]; pictures: readonly ImageBitmap[] } | undefined;
let decodingProblem: string | undefined;
let context: { -readonly [Key in keyof Context]: Context[Key] } | undefined;
let page: Editor | undefined;
/** Kept until there is a sheet to show it on. */
let selection: Selection | undefined;
let noticeId: number | undefined;
let facts: string[] = [];
const commands = { sent: 0, answered: 0 };
const code = new CodeState(send, render);

function send(message: FromEditor): void {
  if (message.type === 'command') commands.sent++;
  post(message);
}

async function receive(message: ToEditor): Promise<void> {
  if (message.type === 'uses' || message.type === 'searching' || message.type === 'point') {
    code.receive(message);
    return;
  }
  if (message.type === 'found') await decode(message);
  else if (message.type === 'select') selection = message.selection;
  else {
    restoreMemory(message.memory);
    commands.answered = message.answered;
    const { view, notice } = message;
    const problems = decodingProblem ? [...view.problems, decodingProblem] : view.problems;
    show({ ...view, problems }, notice?.id === noticeId ? undefined : notice);
    if (!notice) page?.messages.showNotice();
    noticeId = notice?.id;
  }
  if (context && selection) {
    context.state.receiveSelection(selection);
    selection = undefined;
  }
}

async function decode({
  found,
  cuts,
  pictures: images,
}: ToEditor & { type: 'found' }): Promise<void> {
  // The colours must stay as the host read them, since they can be picked as background.
  const pictures = await Promise.all(
    images.map((bytes) =>
      createImageBitmap(new Blob([bytes as Uint8Array<ArrayBuffer>]), {
        colorSpaceConversion: 'none',
      }),
    ),
  ).then(
    (all) => {
      decodingProblem = undefined;
      return all;
    },
    (error: unknown) => {
      decodingProblem = `The image cannot be shown: ${causeOf(error)}`;
      return [];
    },
  );
  if (loaded?.pictures !== context?.pictures) loaded?.pictures.forEach((each) => each.close());
  loaded = { found, cuts, pictures };
}

function show(view: EditorView, notice: Notice | undefined): void {
  const { name, corrections, problems, isReading } = view;
  const isShown = corrections !== undefined && loaded !== undefined;
  const reading = `Reading ${name}…`;
  setText(title, name);
  setText(progress, isReading ? reading : isShown ? '' : problems.join('\n') || reading);
  if (page) page.root.hidden = !isShown;
  if (!corrections || !loaded) return;

  const { found, cuts, pictures } = loaded;
  if (context) {
    if (context.pictures !== pictures) context.pictures.forEach((each) => each.close());
    [context.view, context.cuts, context.pictures] = [view, cuts, pictures];
  } else {
    context = {
      state: new EditorState(found, corrections, send, render),
      code,
      view,
      cuts,
      pictures,
      announce,
    };
    page = new Editor(context);
    progress.before(page.root);
  }
  context.state.receive(found, corrections, notice?.isError === true);
  if (notice) page?.messages.showNotice(notice);
}

function render(): void {
  if (!context || !page) return;
  const { sheet, selected } = context.state;
  const known = facts;
  facts = [
    `The sheet has ${count(sheet.frames.length, 'frame')}.`,
    selected.length > 0 ? `Selected ${describeFrames(selected)}.` : 'Nothing selected.',
  ];
  const news = facts.filter((fact, at) => fact !== known[at]);
  if (news.length > 0) announce(news.join(' '));
  page.render();
  keepFocus(page.sheet.root);
}

function announce(text: string): void {
  announcer.replaceChildren(element('span', {}, text));
}

// Decoding takes time, and the messages that follow must wait for it.
let received = Promise.resolve();
window.addEventListener('message', ({ data }: MessageEvent<ToEditor>) => {
  received = received.then(() => receive(data)).catch(reportError);
});
// A notice is about the last thing that was done, so it goes with the next.
for (const type of ['pointerdown', 'keydown']) {
  document.addEventListener(type, () => page?.messages.showNotice(), true);
}
// VS Code changes the theme and the motion setting without a message.
const observer = new MutationObserver(render);
observer.observe(document.body, { attributeFilter: ['class'] });
observer.observe(document.documentElement, { attributeFilter: ['style'] });
followFocus(() => page?.sheet.root);
keepUndoInFields();
keepUndoInOrder(
  () => commands.sent > commands.answered,
  () => post({ type: 'history', direction: 'undo' }),
);
document.body.append(main);
post({ type: 'ready' });
