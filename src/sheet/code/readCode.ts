import { LIMITS } from '../limits';
import { placesIn } from './read/placesIn';
import { languageOf } from './read/syntax/languages';
import { Text } from './read/Text';
import type { Reading } from './Reading';

export { SOURCE_EXTENSIONS } from './read/syntax/languages';

const SPRITE_WORD =
  /[sS]prite|SPRITE|[tT]exture|[qQ]uads?\b|[aA]tlas|drawImage|[sS]ub(?:surface|[iI]mage)|blit\(|[hv]frames|[fF]rame_?[wW]idth|FRAME_W|background-position|[tT]ileset|\.png|\.gif/;
const RECTANGLE_WORD = /Rect|[^a-z]rect|[fF]rames?\b|FRAME|[cC]lip|[iI]mage|[sS]heet/;
const FOUR_NUMBERS = /\d ?, ?\d+ ?, ?\w+ ?, ?\w/;
const FIELDS = [/\b(?:h|height)\b/i, /\b(?:y|top|ypos|posy)\b/i];
export const DATA_FILE = /\.(?:json|xml|ya?ml|[ct]sv|txt|atlas|plist)$/i;

/** A cheap scan: whether a file is worth reading when nobody has said that it holds sprites. */
export function mayHoldSprites(text: string, fileName: string): boolean {
  if (!languageOf(fileName)) return false;
  if (SPRITE_WORD.test(fileName) || SPRITE_WORD.test(text)) return true;
  if (DATA_FILE.test(fileName) && FIELDS.every((field) => field.test(text))) return true;
  return FOUR_NUMBERS.test(text) && RECTANGLE_WORD.test(fileName + text);
}

/**
 * The rectangles, grids and images of a source file. Its name says which language it is in. Throws
 * if there are more places than a sheet may have frames.
 */
export function readCode(text: string, fileName: string): Reading {
  const reading = placesIn(new Text(text, languageOf(fileName) ?? 'plain', fileName));
  if (reading.places.length > LIMITS.frames) {
    throw new Error(`${fileName} holds more than ${LIMITS.frames} rectangles.`);
  }
  return reading;
}
