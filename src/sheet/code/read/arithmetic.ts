import type { Token } from './tokens';

/** The value of a constant such as `-4`, `14f` or `3 * 16 + 1`; undefined for anything else. */
export function evaluate(terms: readonly (Token | number)[]): number | undefined {
  let sum = 0;
  let product = 1;
  let dividing = false;
  let wantsNumber = true;
  for (const term of terms) {
    if (typeof term === 'number' || term.kind === 'number') {
      if (!wantsNumber) return undefined;
      const number = typeof term === 'number' ? term : numberIn(term.text);
      product = dividing ? product / number : product * number;
      wantsNumber = dividing = false;
    } else if (term.text === '+' || term.text === '-') {
      if (!wantsNumber) [sum, product] = [sum + product, 1];
      if (term.text === '-') product = -product;
      wantsNumber = true;
    } else if ((term.text === '*' || term.text === '/') && !wantsNumber) {
      dividing = term.text === '/';
      wantsNumber = true;
    } else {
      return undefined;
    }
  }
  return wantsNumber || !Number.isFinite(sum + product) ? undefined : sum + product;
}

function numberIn(text: string): number {
  return /^0x/i.test(text) ? parseInt(text, 16) : parseFloat(text.replaceAll('_', ''));
}
