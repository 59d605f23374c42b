import { FLOOR, ICE, WALL } from '../../domain/dots/layout';
import { clamp, type Point, type Step } from '../../domain/geometry';
import type { DotsView } from '../../protocol/dots';
import { CellGrid, placeOnCell } from '../page/CellGrid';
import { decorate, element, endDecoration, setAttributes, setVariables } from '../page/dom';
import { run } from '../page/host';
import { follow, WINDOW } from './camera';

const GROUND: Record<string, string> = { [WALL]: 'wall', [ICE]: 'ice', [FLOOR]: 'floor' };

/** A single step this soon after a move does not glide: it would trail the keys and delay them. */
const HURRY = 250;

export class DotsBoard {
  readonly cells = new CellGrid((row, column, isRepeat) => this.clicked(column, row, isRepeat));
  private readonly features = element('div', { class: 'features' });
  private readonly face = element('div', { class: 'face' }, this.features);
  private readonly token = element('div', { class: 'piece player' }, this.face);
  private readonly dots = [0, 1, 2].map(() => element('div', { class: 'piece dot' }));
  private readonly hint = element('div', { class: 'piece hint' });
  private camera: Point = { x: 0, y: 0 };
  private view: DotsView | undefined;
  private lastMoveTime = -Infinity;

  constructor() {
    this.cells.overlay.append(...this.dots, this.hint, this.token);
  }

  render(view: DotsView): void {
    // One number can have two boards, one for each edition.
    const isSameBoard = JSON.stringify(this.view?.puzzle) === JSON.stringify(view.puzzle);
    const before = isSameBoard ? this.view : undefined;
    const cameraBefore = this.camera;
    const keepsCamera = before && view.moves > 0;
    this.view = view;
    this.camera = view.puzzle
      ? { x: 0, y: 0 }
      : follow(view.player, keepsCamera ? cameraBefore : undefined);
    const hasPanned = this.camera.x !== cameraBefore.x || this.camera.y !== cameraBefore.y;
    const { rows, columns } = this.renderCells(view, hasPanned ? undefined : before);

    const player = this.onScreen(view.player, this.camera);
    placeOnCell(this.token, player.y, player.x);
    this.token.classList.toggle('happy', view.won);
    this.token.classList.toggle('stuck', view.isStuck);
    const slideTime = before ? this.animateMove(view, before, cameraBefore) : 0;
    setVariables(this.cells.overlay, { arrival: `${slideTime * 0.7}ms` });

    view.dots.forEach((dot, index) => {
      const piece = this.dots[index] ?? this.token;
      const at = this.onScreen(dot, this.camera);
      const edge = { x: clamp(at.x, 0, columns - 1), y: clamp(at.y, 0, rows - 1) };
      const isFar = edge.x !== at.x || edge.y !== at.y;
      placeOnCell(piece, edge.y, edge.x);
      if (isFar)
        setVariables(piece, { angle: `${Math.atan2(at.y - player.y, at.x - player.x)}rad` });
      piece.classList.toggle('far', isFar);
      piece.classList.toggle('gone', !dot.exists);
    });

    this.hint.hidden = !view.hint;
    if (view.hint) {
      const { dx, dy } = view.hint;
      placeOnCell(this.hint, player.y + dy, player.x + dx);
      setVariables(this.hint, { angle: `${Math.atan2(dy, dx)}rad` });
    }
  }

  /** With the same ground in sight as `before`, only the cells that held or hold something can differ. */
  private renderCells(
    view: DotsView,
    before: DotsView | undefined,
  ): { rows: number; columns: number } {
    const { puzzle, player, dots } = view;
    const occupied = before && [before.player, ...before.dots, player, ...dots];
    const [rows, columns] = [
      puzzle?.terrain.length ?? WINDOW,
      puzzle?.terrain[0]?.length ?? WINDOW,
    ];
    const labels = (first: number, length: number): string[] =>
      Array.from({ length }, (_, at) => String(first + at).replace(/^.{2,}(..)$/, '…$1'));
    this.cells.layOut(labels(this.camera.y, rows), labels(this.camera.x, columns));
    const renderCell = (cell: HTMLElement, row: number, column: number): void => {
      const [x, y] = [this.camera.x + column, this.camera.y + row];
      const isHere = (thing: Point): boolean => thing.x === x && thing.y === y;
      const ground = GROUND[puzzle?.terrain[y]?.[x] ?? FLOOR] ?? '';
      const contents = [
        isHere(player) && 'you',
        dots.some((dot) => dot.exists && isHere(dot)) && 'dot',
        puzzle && ground,
      ].filter(Boolean);
      setAttributes(cell, {
        class: `${ground}${(x % 2 === 0) === (y % 2 === 0) ? ' even' : ''}`,
        'aria-label': `x ${x}, y ${y}: ${contents.join(', ') || 'empty'}`,
      });
    };
    if (!occupied) this.cells.forEachCell(renderCell);
    for (const each of occupied ?? []) {
      const { x, y } = this.onScreen(each, this.camera);
      const cell = this.cells.cellAt(y, x);
      if (cell) renderCell(cell, y, x);
    }
    const name = puzzle ? `Puzzle ${puzzle.number}` : 'The field around the player';
    setAttributes(this.cells.grid, { 'aria-label': name });
    this.cells.setCurrent(player.y - this.camera.y, player.x - this.camera.x);
    return { rows, columns };
  }

  /** The state is never held up: a new move just ends the slide before it. Returns its duration. */
  private animateMove(view: DotsView, before: DotsView, cameraBefore: Point): number {
    const [dx, dy] = [view.player.x - before.player.x, view.player.y - before.player.y];
    if (dx === 0 && dy === 0) {
      if (view.blocked) this.bump(view.blocked);
      return 0;
    }
    this.look({ dx, dy });
    const distance = Math.hypot(dx, dy);
    const isHurried = distance === 1 && performance.now() - this.lastMoveTime < HURRY;
    this.lastMoveTime = performance.now();
    for (const each of [this.token, this.cells.grid, ...this.dots]) endDecoration(each);
    if (isHurried || distance > WINDOW * 1.5) return 0;
    const duration = 50 + 45 * Math.min(distance, 7);
    const pan = { x: this.camera.x - cameraBefore.x, y: this.camera.y - cameraBefore.y };
    const from = (x: number, y: number): Keyframe[] => [
      { transform: `translate(calc(${x} * var(--cell)), calc(${y} * var(--cell)))` },
      { transform: 'none' },
    ];
    decorate(this.token, from(pan.x - dx, pan.y - dy), duration);
    if (Math.abs(pan.x) + Math.abs(pan.y) === 1) {
      for (const each of [this.cells.grid, ...this.dots])
        decorate(each, from(pan.x, pan.y), duration);
    }
    return duration;
  }

  private bump({ dx, dy }: Step): void {
    this.look({ dx, dy });
    const nudged = { transform: `translate(${dx * 14}%, ${dy * 14}%)` };
    decorate(this.token, [{ transform: 'none' }, nudged, { transform: 'none' }], 140);
  }

  private look({ dx, dy }: Step): void {
    const glance = (step: number): string => `round(${9 * Math.sign(step)}%, 1px)`;
    this.features.style.translate = `${glance(dx)} ${glance(dy)}`;
  }

  private onScreen({ x, y }: Point, camera: Point): Point {
    return { x: x - camera.x, y: y - camera.y };
  }

  /** A jump in the classic game; in a puzzle, a step towards the cell. */
  private clicked(column: number, row: number, isRepeat: boolean): void {
    const [x, y] = [this.camera.x + column, this.camera.y + row];
    if (!this.view?.puzzle) {
      if (!isRepeat) run('dots.moveTo', { x, y });
      return;
    }
    const [dx, dy] = [x - this.view.player.x, y - this.view.player.y];
    if (Math.abs(dx) > Math.abs(dy)) run('dots.move', { dx: Math.sign(dx), dy: 0 });
    else if (Math.abs(dy) > Math.abs(dx)) run('dots.move', { dx: 0, dy: Math.sign(dy) });
  }
}
