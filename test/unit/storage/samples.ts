// What a released Sidecade wrote. Never edit a sample: a new format gets a new file beside it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const read = (name: string) => readFileSync(join(__dirname, 'samples', name), 'utf8');

/** The workspace state, with its sheet moved to the folder that has this URI. */
export function sampleState(folder = 'file:///sheets') {
  return JSON.parse(read('workspaceState-v1.json').replaceAll('file:///sheets', folder));
}

/** The two values that have a version 2. */
export const sampleStateV2 = JSON.parse(read('workspaceState-v2.json'));

/** Dots in versions 1 and 2, with moves in puzzles above 30 from before those had a second edition. */
export const sampleFirstEdition = JSON.parse(read('dots-first-edition.json'));

/** The names of the files in the records folder. */
export const sampleRecords = read('records-v1.txt').trim().split('\n');

/** The file whose fingerprint the sample holds. Were it not known by that, its one frame would play. */
export const sampleAtlas =
  '{"frames":{"all":{"frame":{"x":0,"y":0,"w":192,"h":128}}},"meta":{"image":"discs.png"}}';
