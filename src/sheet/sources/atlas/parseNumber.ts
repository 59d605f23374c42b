import { quote } from './atlas';
import { LARGEST_NUMBER } from './unpackFrame';

/** `what` begins the message if the text is not a number, such as `Line 7: xy`. */
export function parseNumber(
  text: string | undefined,
  what: string,
  largest = LARGEST_NUMBER,
): number {
  if (text === undefined || text.trim() === '') throw new Error(`${what} is missing.`);
  const value = Number(text);
  if (Number.isNaN(value)) throw new Error(`${what} should be a number, not ${quote(text)}.`);
  if (Math.abs(value) > largest) throw new Error(`${what} is out of range.`);
  return value;
}

export function parseLength(text: string | undefined, what: string): number {
  const value = parseNumber(text, what);
  if (value < 0) throw new Error(`${what} should not be negative.`);
  return value;
}
