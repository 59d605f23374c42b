import type { Mark } from '../../domain/ticTacToe/position';
import { svg } from '../page/dom';

export function drawMark(mark: Mark): SVGElement {
  const shape =
    mark === 'X'
      ? svg('path', { d: 'M27 27L73 73M73 27L27 73', pathLength: 1 })
      : svg('circle', { cx: 50, cy: 50, r: 26, pathLength: 1 });
  return svg('svg', { viewBox: '0 0 100 100', class: `mark ${mark}`, 'aria-hidden': true }, shape);
}
