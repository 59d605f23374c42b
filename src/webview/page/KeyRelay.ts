import { KeyNamer } from '../../domain/input/keys';
import type { Binding, Controls } from '../../protocol/messages';
import { isInSideBar } from './dom';
import { quitCommand } from './input';
import { DOUBLE_TAP, ReleaseWaiter } from './ReleaseWaiter';

const MODIFIERS = ['Control', 'Shift', 'Alt', 'Meta'];
const DROPDOWN_KEYS = /^(Arrow\w+|Page\w+|Home|End|Enter| )$/;

/** Passes the game's keys on and hides them from VS Code, which gets all the others. */
export class KeyRelay {
  private bindings = new Map<string, Binding>();
  private readonly namer = new KeyNamer();
  private readonly waiter = new ReleaseWaiter();
  private isInChord = false;

  constructor(private readonly onKey: (key: string) => void) {
    // VS Code listens on the window, which is one stop further out.
    document.addEventListener('keydown', (event) => this.relay(event));
    window.addEventListener('blur', () => (this.isInChord = false));
  }

  setControls({ keys }: Controls): void {
    this.bindings = new Map(keys);
  }

  private relay(event: KeyboardEvent): void {
    if (MODIFIERS.includes(event.key)) return;
    const names = this.namer.namesOf(event);
    // The bare key that ends a shortcut such as Ctrl+K Z is VS Code's.
    const endsChord = this.isInChord;
    this.isInChord = !endsChord && (event.ctrlKey || event.metaKey) && names.includes('k');
    if (endsChord || event.ctrlKey || event.altKey || event.metaKey) return;

    if (this.waiter.absorbs(event)) return consume(event);
    if (belongsToControl(event)) return event.stopPropagation();
    const key = names.find((name) => this.bindings.has(name));
    if (key !== undefined) {
      consume(event);
      this.press(key, event);
    } else if (isInSideBar && event.key === 'Escape') {
      consume(event);
      this.waiter.start(event, 0, () => quitCommand.execute());
    }
  }

  private press(key: string, event: KeyboardEvent): void {
    const kind = this.bindings.get(key)?.keyBehaviour;
    if (event.repeat && kind !== 'repeats') return;
    if (kind === 'leaves') this.waiter.start(event, DOUBLE_TAP, () => this.onKey(key));
    else if (kind === 'asks') this.waiter.start(event, 0, () => this.onKey(key));
    else this.onKey(key);
  }
}

function consume(event: KeyboardEvent): void {
  event.preventDefault();
  event.stopPropagation();
}

function belongsToControl({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element) || /^F\d+$/.test(key)) return false;
  if (target.matches('input')) return true;
  if (target.matches('select')) return DROPDOWN_KEYS.test(key);
  return target.matches('button, summary') && (key === 'Enter' || key === ' ');
}
