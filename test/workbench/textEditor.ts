// Where things are in the text editor on screen.
import { workbench } from './support';

export const lineNumberBox = (line: number) =>
  workbench.page.locator('.line-numbers', { hasText: new RegExp(`^${line}$`) }).boundingBox();

/** The right and the top of the last character of each line that has one. */
export const textPlaces = () =>
  workbench.page.locator('.view-line').evaluateAll((lines) =>
    lines.flatMap((line) => {
      const last = [...line.querySelectorAll('span > span')].findLast((span) => span.textContent);
      if (!last) return [];
      const range = document.createRange();
      range.selectNodeContents(last);
      const { right, top } = range.getBoundingClientRect();
      return [[Math.round(right), top]];
    }),
  );
