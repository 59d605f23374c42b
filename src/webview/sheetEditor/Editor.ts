import { count } from '../../domain/text';
import type { Pointing } from '../../protocol/sheetEditor';
import type { Place } from '../../sheet/document/corrections';
import { element } from '../page/dom';
import { remembered } from '../page/memory';
import type { Context } from './context';
import { handleKeys, type KeyMap } from './keys';
import { AnimationPanel } from './panels/AnimationPanel';
import { region, row } from './panels/controls';
import { CutsBar } from './panels/CutsBar';
import { CuttingPanel } from './panels/CuttingPanel';
import { Flyout } from './panels/Flyout';
import { FramePanel } from './panels/FramePanel';
import { keyReference } from './panels/keyReference';
import { LayerPanel } from './panels/LayerPanel';
import { Messages } from './panels/Messages';
import { Preview } from './panels/Preview';
import { HINTS, StatusBar } from './panels/StatusBar';
import { Strip } from './panels/Strip';
import { StripBar } from './panels/StripBar';
import { Toolbar, TOOLS } from './panels/Toolbar';
import { SheetCanvas } from './sheet/SheetCanvas';
import { addSteps, cutRegion, merge, restore, split, type ActionOf } from './state/actions';
import { framesIn } from './state/CodeState';
import type { Tool } from './state/EditorState';

/** Lays the editor's parts out, and holds the keys that work anywhere in it. */
export class Editor {
  readonly root: HTMLElement;
  readonly sheet: SheetCanvas;
  readonly messages: Messages;
  private readonly preview: Preview;
  private readonly animations: AnimationPanel;
  private readonly cuts: CutsBar;
  private readonly strip: Strip;
  private readonly flyouts: { cutting: Flyout; layers: Flyout; keys: Flyout };
  private readonly parts: readonly { render(): void }[];
  private readonly rememberTool: (tool: Tool) => void;

  constructor(private readonly context: Context) {
    const { state } = context;
    const sheet = (this.sheet = new SheetCanvas(context, () => status.renderPointer()));
    const status = new StatusBar(sheet);
    this.messages = new Messages(context, (place) => this.zoomTo([place]));
    this.preview = new Preview(context);
    this.animations = new AnimationPanel(context, () => sheet.root.focus());
    this.strip = new Strip(context);
    const frames = new FramePanel(state);
    const stripBar = new StripBar(state);
    const cutting = new CuttingPanel(context, () => this.chooseTool('colour'));
    const cuts = (this.cuts = new CutsBar(context, () => sheet.root.focus()));
    const layers = new LayerPanel(state);
    const toggled = (opened: Flyout, isOpen: boolean): void => {
      if (!isOpen) sheet.root.focus();
      for (const other of flyouts) if (other !== opened) other.setOpen(false);
    };
    this.flyouts = {
      cutting: new Flyout(
        'Grid and background',
        { icon: 'grid', key: 'G' },
        cutting.content,
        toggled,
      ),
      layers: new Flyout('Layers', { icon: 'layers', key: 'L' }, [layers.root], toggled),
      keys: new Flyout('Keys', { icon: 'keys', key: '?' }, [keyReference()], toggled),
    };
    const flyouts = Object.values(this.flyouts);
    const openers = [cuts.opener, ...flyouts.map(({ opener }) => opener)];
    const toolbar = new Toolbar(context, (tool) => this.chooseTool(tool), openers);
    const { messages, preview, animations, strip } = this;
    this.parts = [
      toolbar,
      cuts,
      sheet,
      status,
      messages,
      preview,
      frames,
      animations,
      stripBar,
      strip,
      cutting,
      layers,
    ];
    this.rememberTool = remembered<Tool>('tool', (tool) => (state.tool = tool));

    this.root = element(
      'div',
      { class: 'editor' },
      toolbar.root,
      cuts.root,
      region('Sheet', 'desk', sheet.root, messages.root, ...flyouts.map(({ root }) => root)),
      status.root,
      element(
        'div',
        { class: 'side' },
        preview.root,
        frames.root,
        animations.nameForm,
        animations.root,
      ),
      region('Frame strip', 'strip', stripBar.root, row('', strip.root, stripBar.add)),
    );
    handleKeys(document.body, () => (this.root.hidden ? {} : this.keys()));
    // VS Code gets this chord too, and finds no text to select.
    this.root.addEventListener('keydown', ({ key, ctrlKey, metaKey, shiftKey, altKey, target }) => {
      const isSelectAll = key === 'a' && (ctrlKey || metaKey) && !shiftKey && !altKey;
      if (isSelectAll && target === sheet.root) this.selectAll();
    });
  }

  render(): void {
    const { state, code } = this.context;
    const pointing = code.takeNewPointing();
    if (pointing) this.pointAt(pointing);
    for (const part of this.parts) part.render();
    this.flyouts.layers.opener.hidden = !state.sheet.found.layers;
    this.rememberTool(state.tool);
    if (state.toReveal) this.sheet.reveal(state.toReveal);
    state.toReveal = undefined;
  }

  private keys(): KeyMap {
    const { sheet, preview, animations } = this;
    const { state, code } = this.context;
    const perform = (actionOf: ActionOf) => () => {
      const { label, run } = actionOf(state);
      run?.();
      if (run) this.context.announce(label);
    };
    const zoom = (direction: number) => () => sheet.look((each) => each.zoomStep(direction));
    const tools = TOOLS.map(
      ({ key, tool }) => [key.toLowerCase(), () => this.chooseTool(tool)] as const,
    );
    const inFocus = state.selected.length > 0 ? state.selected : [state.cursor];
    return {
      ...Object.fromEntries(tools),
      Escape: () => {
        if (state.tool !== 'select') this.chooseTool('select');
        else if (!code.isPicking) state.select([]);
        code.stopPointing();
      },
      u: () => {
        const uses = code.usesOf(inFocus.map((index) => state.sheet.frameAt(index)));
        if (uses.length > 0) code.goTo(uses);
        else this.context.announce('No code is known to use this.');
      },
      w: () => code.insert(),
      b: () => this.cuts.enterOrLeave(),
      g: () => this.flyouts.cutting.toggle(),
      l: state.sheet.found.layers && (() => this.flyouts.layers.toggle()),
      '?': () => this.flyouts.keys.toggle(),
      a: () => this.selectAll(),
      n: () => animations.startNaming(),
      F2: () => animations.startRenaming(),
      i: perform(addSteps),
      j: perform(merge),
      h: perform(split),
      t: perform(cutRegion),
      r: () => this.selectNextRemoved(),
      'Shift+r': perform(restore),
      c: () => state.run('sheet.copyFrames'),
      x: () => state.run('sheet.export'),
      '+': zoom(1),
      '=': zoom(1),
      '-': zoom(-1),
      0: () => sheet.look((each) => each.fit()),
      f: () => this.zoomTo(inFocus.map((index) => state.sheet.frameAt(index))),
      p: () => preview.togglePause(),
      ',': () => preview.step(-1),
      '.': () => preview.step(1),
      k: () => preview.toggleOnionSkin(),
      PageUp: () => animations.showNext(-1),
      PageDown: () => animations.showNext(1),
      1: () => sheet.root.focus(),
      2: () => animations.focus(),
      3: () => this.strip.root.focus(),
    };
  }

  private pointAt({ rectangles, question, takesKeyboard }: Pointing): void {
    const { state } = this.context;
    const frames = framesIn(state.sheet.frames, rectangles);
    state.tool = 'select';
    state.select(frames, frames[0]);
    this.sheet.bringIntoSight(rectangles);
    if (!question) return;
    if (takesKeyboard || document.hasFocus()) this.sheet.root.focus();
    this.context.announce(question);
  }

  private chooseTool(tool: Tool): void {
    this.flyouts.cutting.setOpen(false);
    this.context.state.update({ tool });
    this.sheet.root.focus();
    this.context.announce(HINTS[tool]);
  }

  private zoomTo(places: readonly Place[]): void {
    this.sheet.look((viewport) => viewport.zoomTo(places));
  }

  private selectAll(): void {
    const { state } = this.context;
    state.select([...state.sheet.frames.keys()], state.cursor);
  }

  private selectNextRemoved(): void {
    const { state } = this.context;
    const { removed } = state.sheet;
    const position = ((state.selectedRemoved ?? -1) + 1) % removed.length;
    const frame = removed[position];
    if (!frame) return this.context.announce('No frame has been removed.');
    state.selectRemoved(position);
    this.sheet.reveal(frame);
    this.context.announce(
      `${position + 1} of ${count(removed.length, 'removed frame')}, at ${frame.x}, ${frame.y}.`,
    );
  }
}
