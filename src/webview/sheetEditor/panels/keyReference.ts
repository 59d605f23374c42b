import { element } from '../../page/dom';
import { TOOLS } from './Toolbar';

/** The keys of a line are parted by spaces. */
const SECTIONS: Record<string, readonly (readonly [keys: string, effect: string])[]> = {
  Tools: [
    ...TOOLS.map(({ key, label }) => [key, label] as const),
    ['B', 'Other cuts of the sheet'],
    ['G L', 'Grid and background; layers'],
    ['Esc', 'Back to Select, then select nothing'],
  ],
  'On the sheet': [
    ['Arrows Home End', 'Go to a frame; with Shift, select on the way'],
    ['Enter', 'Select it or not; with Shift, a range'],
    ['Arrows', 'With a tool: move the frame, its origin or the pointer'],
    ['Enter', 'With a tool: click at the pointer'],
    ['Delete', 'Remove the selected frames'],
    ['Space+Arrows', 'Pan, as Space with a drag does'],
  ],
  'Selected frames': [
    ['A', 'Select all'],
    ['N', 'Name them'],
    ['I', 'Add them to the animation'],
    ['J H', 'Merge; split in half'],
    ['T', 'Cut their region; again for its next cut'],
    ['U', 'Go to the code that uses them'],
    ['R Shift+R', 'Go to a removed frame; restore'],
  ],
  Looking: [
    ['+ - 0 F', 'Zoom in, out, to fit, to the selection'],
    ['P , .', 'Pause; step back; step on'],
    ['K', 'Onion skin'],
    ['1 2 3', 'Go to the sheet, the list, the strip'],
  ],
  Animations: [
    ['PgUp PgDn', 'Show the previous or the next'],
    ['F2', 'Rename'],
    ['Enter Delete', 'In the list: select its frames; delete'],
    ['Shift+← Shift+→', 'In the strip: move the step'],
    ['Enter Delete', 'In the strip: repeat the step; remove'],
    ['X', 'Export'],
    ['C W', 'Copy frames; write this one into the code'],
  ],
};

export function keyReference(): HTMLElement {
  const sections = Object.entries(SECTIONS).map(([title, lines]) => {
    const terms = lines.flatMap(([keys, effect]) => [
      element('dt', {}, ...keys.split(' ').map((key) => element('kbd', {}, key))),
      element('dd', {}, effect),
    ]);
    return element('div', {}, element('h3', {}, title), element('dl', {}, ...terms));
  });
  return element('div', { class: 'key-reference' }, ...sections);
}
