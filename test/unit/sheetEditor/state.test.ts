import assert from 'node:assert/strict';
import { SelectionView } from '../../../src/host/sheet/commands/SelectionView';
import type { SheetDocument } from '../../../src/host/sheet/documents/SheetDocument';
import { defineAnimation } from '../../../src/sheet/document/animating';
import { CorrectedSheet } from '../../../src/sheet/document/CorrectedSheet';
import { adjustFrame, drawFrame, removeFrames } from '../../../src/sheet/document/correcting';
import { NO_CORRECTIONS } from '../../../src/sheet/document/corrections';
import type { FoundSheet } from '../../../src/sheet/FoundSheet';
import * as actions from '../../../src/webview/sheetEditor/state/actions';
import { EditorState } from '../../../src/webview/sheetEditor/state/EditorState';

/** Two rows of four sprites, 10 by 16, in cells of 20 by 20. */
const FOUND: FoundSheet = {
  source: 'pixels',
  fingerprint: '120x40-0',
  images: [{ name: 'hero.png', width: 120, height: 40 }],
  background: [],
  frames: [0, 1, 2, 3, 4, 5, 6, 7].map((index) => {
    const box = { x: (index % 4) * 20 + 20, y: (index >> 2) * 20 + 2, width: 10, height: 16 };
    return { ...box, page: 0, origin: { x: 5, y: 16 }, ink: box };
  }),
  animations: [
    { name: 'row 1', frames: [0, 1, 2, 3] },
    { name: 'row 2', frames: [4, 5, 6, 7] },
  ],
};
const AS_FOUND = new CorrectedSheet(FOUND, NO_CORRECTIONS);

/** A page whose commands wait until `answer` carries out the oldest and sends the view. */
function open(corrections = NO_CORRECTIONS) {
  const [commands, selections] = [[], []];
  const state = new EditorState(
    FOUND,
    corrections,
    (message) => (message.type === 'select' ? selections : commands).push(message),
    () => undefined,
  );
  const show = (next = corrections, wasRefused = false) =>
    state.receive(FOUND, structuredClone((corrections = next)), wasRefused);
  const answer = () => {
    const { args } = commands.shift();
    const sheet = new CorrectedSheet(FOUND, corrections);
    show(
      'name' in args
        ? defineAnimation(sheet, args.name, args.frames, args.durations)
        : adjustFrame(sheet, args.frame, args),
    );
  };
  const order = () => state.steps.map(({ frame }) => frame);
  return { state, commands, selections, show, answer, order };
}

describe("The sheet editor's selection", () => {
  it('keeps the order of the clicks, and a range can shrink again', () => {
    const { state, selections } = open();
    for (const index of [7, 0, 2, 0, 3]) state.toggle(index);
    state.selectRange(6);
    assert.deepEqual(state.selected, [7, 2, 3, 4, 5, 6]);
    state.selectRange(1);
    assert.deepEqual(selections.at(-1).selection, { frames: [7, 2, 3, 1], animation: 'row 1' });
  });

  it('stays on its frames when their numbers change, and tells the host', () => {
    const { state, show, selections } = open();
    state.select([5, 1, 2]);
    show(removeFrames(AS_FOUND, [0, 2]));
    assert.deepEqual(selections.at(-1).selection.frames, [3, 0]);
  });

  it('stays on a frame that undo moves far', () => {
    const { state, show } = open(adjustFrame(AS_FOUND, 3, { x: 105 }));
    state.select([3]);
    show(NO_CORRECTIONS);
    assert.equal(state.only.frame.x, 80);
  });

  it('is named by each tool, and is used up by one press', () => {
    const { state, commands } = open();
    state.selectStep(2);
    assert.equal(actions.remove(state).label, 'Remove frame 2');
    assert.equal(actions.merge(state).run, undefined);
    assert.equal(actions.reset(state).run, undefined);
    state.selectRange(0);
    assert.equal(actions.merge(state).label, 'Merge 3 frames');
    for (const press of [actions.merge, actions.merge, actions.remove]) press(state).run?.();
    assert.deepEqual(
      commands.map(({ command, args }) => [command, args]),
      [['sidecade.sheet.mergeFrames', { frames: [2, 1, 0] }]],
    );
  });
});

describe('Edits that come faster than the views', () => {
  it('build on each other, and no late view takes one back', () => {
    const { state, answer, show, order, commands } = open();
    for (let press = 0; press < 3; press++) actions.moveStep(state, 1).run();
    show();
    while (commands.length > 0) {
      assert.deepEqual(order(), [1, 2, 3, 0]);
      answer();
    }
    assert.deepEqual([order(), state.step], [[1, 2, 3, 0], 3]);
    show(NO_CORRECTIONS);
    assert.deepEqual(order(), [0, 1, 2, 3]);
  });

  it('follow a drawn frame to its new number', () => {
    const drawn = { x: 2, y: 2, width: 10, height: 16, page: 0 };
    const { state, answer } = open(drawFrame(AS_FOUND, drawn));
    state.select([0]);
    state.adjust({ x: 100 });
    state.adjust({ width: 12 });
    answer();
    answer();
    assert.deepEqual(state.selected, [4]);
    assert.deepEqual(
      state.sheet.frames.slice(0, 5).map(({ width }) => width),
      [10, 10, 10, 10, 12],
    );
  });

  it('give way to a refusal, and to a change from elsewhere', () => {
    const { state, show, order } = open();
    actions.reverse(state).run();
    show(NO_CORRECTIONS, true);
    assert.deepEqual(order(), [0, 1, 2, 3]);
    actions.reverse(state).run();
    show(removeFrames(AS_FOUND, [7]));
    assert.deepEqual([order(), state.sheet.frames.length], [[0, 1, 2, 3], 7]);
  });

  it('are not sent if they change nothing, and not shown if they cannot be', () => {
    const { state, commands } = open();
    state.select([0]);
    state.adjust({ x: 20 });
    state.setSteps([...state.steps]);
    assert.deepEqual(commands, []);
    state.adjust({ width: 500 });
    assert.deepEqual([commands.length, state.only.frame.width], [1, 10]);
  });
});

describe("a command's selection on its way to the page", () => {
  /** A page that has just loaded. `toHost` and `toPage` deliver what the other side has sent. */
  function connect() {
    const { state, selections, show } = open();
    const sent = [];
    const send = () => sent.push(host.getSelection());
    const host = SelectionView.forPage({ sheet: AS_FOUND } as SheetDocument, () => undefined, send);
    show();
    send();
    const toHost = () => selections.splice(0).forEach((each) => host.takeFromPage(each.selection));
    const toPage = (count = sent.length) =>
      sent.splice(0, count).forEach((each) => state.receiveSelection(each));
    return { state, host, toHost, toPage };
  }

  it("outlasts the page's first report, and learns the animation afterwards", () => {
    const { state, host, toHost, toPage } = connect();
    host.setPicks([2]);
    toHost();
    assert.deepEqual(host.getPicks(), [2]);
    toPage();
    toHost();
    assert.deepEqual([state.selected, host.getPicks(), host.getAnimation()], [[2], [2], 'row 1']);
  });

  it("outlasts the page's answer to an earlier one", () => {
    const { host, toHost, toPage } = connect();
    host.setPicks([2]);
    host.setPicks([2, 3]);
    toPage(2);
    toHost();
    assert.deepEqual(host.getPicks(), [2, 3]);
  });

  it('gives way to a click, on which the next key must act, and both sides end up alike', () => {
    const { state, host, toHost, toPage } = connect();
    toPage();
    host.setPicks([2]);
    state.select([5]);
    toHost();
    assert.deepEqual(host.getPicks(), [5]);
    toPage();
    toHost();
    assert.deepEqual(host.getPicks(), state.selected);
  });
});
