import type { SpriteView } from '../../protocol/sprite';
import { element, isInSideBar, setText } from '../page/dom';
import { commandButton, legend } from '../page/hints';
import { controllers } from '../page/input';
import { noticeLine, startPage } from '../page/startPage';
import { Pictures } from './Pictures';
import { PlaybackBar } from './PlaybackBar';
import { SheetTools } from './sheet/SheetTools';
import { Stage } from './Stage';
import { newsOf } from './words';

const pictures = new Pictures(() => draw());

const stage = new Stage(controllers, (index) => follow(index));
const bar = new PlaybackBar();
const title = element('h1');
const progress = element('p', { class: 'progress', role: 'status' });
const open = commandButton('Open sheet…', 'sprite.openSheet');
const close = commandButton('Close sheet', 'sprite.closeSheet');
const toSideBar = commandButton('To side bar', 'sprite.openInSideBar');
for (const each of [open, close, toSideBar]) each.classList.add('bare');
let view: SpriteView | undefined;
/** Built with the first sheet, so that the mascot need not wait for it. */
let sheetTools: SheetTools | undefined;
let frameAtRest: number | undefined;

function draw(): void {
  if (!view) return;
  const pages = pictures.of(view.sheet);
  const isDecoding = view.sheet?.job !== undefined && !pages;
  const reading = view.reading ?? (isDecoding ? view.sheet?.name : undefined);
  setText(progress, reading === undefined ? '' : `Reading ${reading}…`);
  if (view.sheet && !sheetTools && !isInSideBar) {
    sheetTools = new SheetTools(pictures);
    bar.transport.after(sheetTools.root);
  }
  sheetTools?.render(view, pages);
  stage.render(view, pages);
}

function follow(index: number | undefined): void {
  const isOnSheet = index !== undefined && index < (view?.sheet?.frameCount ?? 0);
  if (isOnSheet && index !== frameAtRest) sheetTools?.choose(index);
  frameAtRest = index;
}

const theatre = element('div', { class: 'theatre' }, stage.root, progress);

startPage<SpriteView>({
  defaultFocus: stage.root,
  content: isInSideBar
    ? [
        element('header', { class: 'unseen' }, title),
        theatre,
        bar.modeRow,
        bar.transport,
        legend({ mode: /sprite\.show/, 'or Esc, back to code': /\.quit/ }),
        noticeLine,
      ]
    : [
        element('header', {}, title, element('div', { class: 'buttons' }, open, close, toSideBar)),
        theatre,
        bar.modeRow,
        bar.transport,
        bar.look,
        legend({
          animation: /(next|previous)Animation/,
          step: /\.step/,
          'next game': /nextGame/,
          quit: /\.quit/,
        }),
        noticeLine,
      ],
  render(next, before) {
    view = next;
    pictures.freeUnused(next);
    document.body.classList.toggle('has-sheet', next.sheet !== undefined);
    document.body.classList.toggle('is-paused', next.paused);
    setText(title, next.sheet?.name ?? 'Sprite');
    close.hidden = !next.sheet;
    bar.render(next);
    draw();
    return newsOf(next, before);
  },
  update: () => stage.wake(),
  receive(message) {
    if (message.type === 'step') stage.step(message.by);
    if (message.type === 'readSheet') pictures.read(message.job);
    if (message.type === 'encodePng')
      void pictures.encodePng(message.id, message.job, message.page);
  },
});
