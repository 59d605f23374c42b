/** Asking for the position at each move would make the browser lay the page out. */
let isScrolled = false;
window.addEventListener('scroll', () => (isScrolled = scrollY > 0));

/** Brings a board back into sight if the page has been scrolled down past it. */
export function scrollBackTo(board: HTMLElement): void {
  if (isScrolled && board.getBoundingClientRect().top < 0) scrollTo(0, 0);
}
