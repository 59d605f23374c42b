import type { Format } from './formats';
import { writeCanvas } from './write/canvas';
import { writeCss } from './write/css';
import { writeGodot } from './write/godot';
import { writeJson } from './write/json';
import { toListing, type CodeSource, type Listing } from './write/listing';
import { writeLove } from './write/love';
import { writeMonoGame } from './write/monoGame';
import { writePhaser } from './write/phaser';
import { writePygame } from './write/pygame';

const WRITERS: Record<Format, (listing: Listing) => string> = {
  monogame: writeMonoGame,
  phaser: writePhaser,
  pygame: writePygame,
  love: writeLove,
  godot: writeGodot,
  canvas: writeCanvas,
  css: writeCss,
  json: writeJson,
};

/** Code that draws the sheet's animations upright, with each frame's origin on the position. */
export function writeCode(format: Format, source: CodeSource): string {
  return WRITERS[format](toListing(source));
}
