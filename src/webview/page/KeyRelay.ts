import { KeyNamer } from '../../domain/input/keys';
import type { Binding, Controls } from '../../protocol';
import { post } from './host';

/** Holding a key repeats these, as holding a direction does on a gamepad. */
const REPEATING = /\.(move\w*|step\w+)$/;
const MODIFIERS = ['Control', 'Shift', 'Alt', 'Meta'];

/** Relays the game's keys to the host and hides them from VS Code, which gets all the others. */
export class KeyRelay {
  private bindings = new Map<string, Binding>();
  private readonly namer = new KeyNamer();
  private isInChord = false;

  constructor() {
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

    if (belongsToControl(event)) return event.stopPropagation();
    const key = names.find((name) => this.bindings.has(name));
    if (key === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat && !REPEATING.test(this.bindings.get(key)?.command ?? '')) return;
    post({ type: 'key', key });
  }
}

function belongsToControl({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element) || /^F\d+$/.test(key)) return false;
  if (target.matches('input, select')) return true;
  return target.matches('button, summary') && (key === 'Enter' || key === ' ');
}
