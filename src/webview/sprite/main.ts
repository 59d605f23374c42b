import type { SpriteView } from '../../protocol/sprite';
import { element, isInSideBar, setText } from '../page/dom';
import { commandButton, legend } from '../page/hints';
import { run } from '../page/host';
import { controllers } from '../page/input';
import { noticeLine, startPage } from '../page/startPage';
import { Pictures } from './Pictures';
import { PlaybackBar } from './PlaybackBar';
import { Stage } from './Stage';
import { newsOf } from './words';

const pictures = new Pictures(() => draw());

const stage = new Stage(controllers);
const bar = new PlaybackBar();
const title = element('h1');
const progress = element('p', { class: 'progress', role: 'status' });
const flags = element('ul', { class: 'flags' });
const open = commandButton('Open sheet…', 'sprite.openSheet');
const edit = commandButton('Edit', 'sheet.open');
const doubt = element('span', { class: 'quiet doubt' }, 'Unsure of the cut');
const save = commandButton('Save', 'sheet.save');
const close = commandButton('Close sheet', 'sprite.closeSheet');
const toSideBar = commandButton('To side bar', 'sprite.openInSideBar');
const actions = [edit, save, open, close, toSideBar];
for (const each of actions) each.classList.add('bare');
doubt.title = 'Edit shows the other ways to cut this sheet';
save.title = 'Save the corrections beside the image';
stage.root.addEventListener('click', () => run('companion.pet'));
let view: SpriteView | undefined;

function draw(): void {
  if (!view) return;
  const pages = pictures.of(view);
  const reading = view.reading ?? (pages ? undefined : view.sheet?.name);
  setText(progress, reading === undefined ? '' : `Reading ${reading}…`);
  // Until new pictures are decoded, the old ones play on.
  if (pages) stage.render(view, pages);
}

function showSheet({ sheet }: SpriteView): void {
  document.body.classList.toggle('has-sheet', sheet !== undefined);
  setText(title, sheet ? `${sheet.name}${sheet.isUnsaved ? ' ●' : ''}` : 'Sprite');
  title.title = sheet?.isUnsaved ? 'It has unsaved corrections' : '';
  edit.hidden = close.hidden = !sheet;
  doubt.hidden = !sheet?.isUnsure;
  save.hidden = !sheet?.isUnsaved;
  flags.hidden = !sheet?.flags.length;
  flags.replaceChildren(...(sheet?.flags ?? []).map((text) => element('li', {}, text)));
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
        flags,
        legend({ mode: /sprite\.show/, 'or Esc, back to code': /\.quit/ }),
        noticeLine,
      ]
    : [
        element('header', {}, title, element('div', { class: 'buttons' }, doubt, ...actions)),
        theatre,
        bar.modeRow,
        bar.transport,
        flags,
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
    document.body.classList.toggle('is-paused', next.paused);
    showSheet(next);
    bar.render(next);
    draw();
    return newsOf(next, before);
  },
  update: () => stage.wake(),
  receive(message) {
    if (message.type === 'step') stage.step(message.by);
    if (message.type === 'pictures') void pictures.decode(message.id, message.pictures);
  },
});
