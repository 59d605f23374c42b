import { svg } from '../../page/dom';

/** Strokes on a square of 16. */
const PATHS = {
  select: 'M3.5 2v10.5l3-2.7 2 4.2 1.8-.9-2-4.1h4z',
  move: 'M8 1.5v13M1.5 8h13M6 3.5l2-2 2 2M6 12.5l2 2 2-2M3.5 6l-2 2 2 2M12.5 6l2 2-2 2',
  origin: 'M8 4.5a3.5 3.5 0 1 0 .01 0M8 1v5M8 10v5M1 8h5M10 8h5',
  draw: 'M7.5 11.5h-6v-9h11v4M12.5 9v6M9.5 12h6',
  split: 'M5 3.5H1.5v9H5M11 3.5h3.5v9H11M8 1v3M8 6.5v3M8 12v3',
  erase: 'M5.5 13.5l-3.5-3.5 7.5-7.5 5 5-6 6M5 7l5 5M5.5 13.5H14',
  undo: 'M5.5 2.5l-3 3 3 3M2.5 5.5h7a4 4 0 0 1 0 8H6',
  redo: 'M10.5 2.5l3 3-3 3M13.5 5.5h-7a4 4 0 0 0 0 8H10',
  grid: 'M2.5 2.5h11v11h-11zM2.5 8h11M8 2.5v11',
  cuts: 'M4 10a2 2 0 1 0 .01 0M12 10a2 2 0 1 0 .01 0M5.2 10.4L11.5 2M10.8 10.4L4.5 2',
  layers: 'M8 2l6.5 3.5L8 9 1.5 5.5zM1.5 8.2L8 11.7l6.5-3.5M1.5 10.9L8 14.4l6.5-3.5',
  keys: 'M1.5 3.5h13v9h-13zM4 6.5h1M7.5 6.5h1M11 6.5h1M5 9.5h6',
  play: 'M4.5 2.5v11l8.5-5.5z',
  pause: 'M5.5 3v10M10.5 3v10',
  previous: 'M3.5 3v10M12.5 3v10L6 8z',
  next: 'M12.5 3v10M3.5 3v10L10 8z',
  onion: 'M10 4a4 4 0 1 0 .01 0M6 4a4 4 0 0 0 0 8M2.5 4.5a5 5 0 0 0 0 7',
  stage: 'M1.5 2.5h13v11h-13zM6.5 5.5v5l4-2.5z',
  export: 'M8 10V2M5 5l3-3 3 3M2.5 9.5v4h11v-4',
  code: 'M5 4.5L1.5 8 5 11.5M11 4.5L14.5 8 11 11.5M9.3 2.5l-2.6 11',
  save: 'M2.5 2.5h9l2 2v9h-11zM5.5 2.5v3h4v-3M4.5 13.5v-5h7v5',
  add: 'M8 3v10M3 8h10',
  subtract: 'M3 8h10',
  rename: 'M2.5 13.5l.7-3.2 8-8 2.5 2.5-8 8zM9.5 4l2.5 2.5',
  delete: 'M2.5 4.5h11M6 4.5v-2h4v2M4 4.5l.5 9h7l.5-9M6.5 7v4M9.5 7v4',
  earlier: 'M13 8H3M7 4L3 8l4 4',
  later: 'M3 8h10M9 4l4 4-4 4',
  repeat: 'M5.5 5.5h8v8h-8zM10.5 3.5v-1h-8v8h1M9.5 7.5v4M7.5 9.5h4',
  stopSearch: 'M6.5 2a4.5 4.5 0 1 0 .01 0M10 10l4 4M5 5l3 3M8 5L5 8',
  close: 'M4 4l8 8M12 4l-8 8',
  reverse: 'M13.5 5h-11M5 2.5L2.5 5 5 7.5M2.5 11h11M11 8.5l2.5 2.5-2.5 2.5',
  pingPong: 'M2.5 3.5h7.5a3.5 3.5 0 0 1 0 7H2.5M5 8l-2.5 2.5L5 13',
};

export type IconName = keyof typeof PATHS;

export function icon(name: IconName): SVGElement {
  const attributes = { class: 'icon', viewBox: '0 0 16 16', 'aria-hidden': true };
  return svg('svg', attributes, svg('path', { d: PATHS[name] }));
}
