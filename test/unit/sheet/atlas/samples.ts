// One sheet in each format. "walk 2" is 6×10, trimmed from (3, 4) of a 16×16 frame, and stored
// on its side at (20, 0). "walk 10" is a whole 16×16 frame at (0, 0).

const whole = { frame: { x: 0, y: 0, w: 16, h: 16 } };
const trimmed = {
  frame: { x: 20, y: 0, w: 6, h: 10 },
  rotated: true,
  trimmed: true,
  spriteSourceSize: { x: 3, y: 4, w: 6, h: 10 },
  sourceSize: { w: 16, h: 16 },
};
const list = [
  { filename: 'walk_10', ...whole },
  { filename: 'walk_2', ...trimmed },
];
const json = (value) => JSON.stringify(value, undefined, 1);

export const SAMPLES = {
  hash: json({ frames: { walk_10: whole, walk_2: trimmed }, meta: { image: 'hero.png' } }),
  array: json({ frames: list, meta: { image: 'hero.png', scale: '1' } }),
  phaser: json({ textures: [{ image: 'hero.png', frames: list }] }),
  starling: `<!-- before the declaration -->
<?xml version="1.0" encoding="UTF-16"?>
<TextureAtlas imagePath="hero.png">
  <SubTexture name="walk_10" x="0" y="0" width="16" height="16"/>
  <SubTexture name="walk_2" x="20" y="0" width="10" height="6" rotated="true"
    frameX="-3" frameY="-4" frameWidth="16" frameHeight="16"/>
</TextureAtlas>`,
  oldGdx: `
hero.png
size: 32, 16
format: RGBA8888
walk
  rotate: false
  xy: 0, 0
  size: 16, 16
  index: 10
walk
  rotate: true
  xy: 20, 0
  size: 6, 10
  orig: 16, 16
  offset: 3, 2
  index: 2
`,
  newGdx: `hero.png
size:32,16
walk
index:10
bounds:0,0,16,16
walk
index:2
bounds:20,0,6,10
offsets:3,2,16,16
rotate:90
`,
};

/** An array atlas with an 8×8 frame for each name, all in one place. */
export function atlasOf(names, meta = {}, rest = {}) {
  const frames = names.map((filename) => ({ filename, frame: { x: 0, y: 0, w: 8, h: 8 } }));
  return JSON.stringify({ frames, meta, ...rest });
}
