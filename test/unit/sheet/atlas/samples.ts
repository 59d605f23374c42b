import { readAtlas } from '../../../../src/sheet/sources/atlas/readAtlas';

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

const dict = (fields) =>
  `<dict>${Object.entries(fields)
    .map(([key, value]) => `<key>${key}</key>${plistValue(value)}\n`)
    .join('')}</dict>`;

function plistValue(value) {
  if (Array.isArray(value)) return `<array>${value.map(plistValue).join('')}</array>`;
  if (typeof value === 'boolean') return `<${value}/>`;
  if (typeof value === 'number') return `<integer>${value}</integer>`;
  return typeof value === 'string' ? `<string>${value}</string>` : dict(value);
}

export function plistOf(root) {
  return `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "PropertyList-1.0.dtd">
<plist version="1.0">${dict(root)}</plist>`;
}

export const PLISTS = {
  cocos2: plistOf({
    frames: {
      walk_10: { frame: '{{0,0},{16,16}}', offset: '{0,0}', rotated: false },
      walk_2: { frame: '{{20,0},{6,10}}', offset: '{-2,-1}', rotated: true, sourceSize: '{16,16}' },
    },
    metadata: { format: 2, realTextureFileName: 'hero.png', textureFileName: 'plain.png' },
  }),
  cocos3: plistOf({
    frames: {
      walk_10: { aliases: [], textureRect: '{ {0, 0}, {16, 16} }', textureRotated: false },
      walk_2: {
        spriteOffset: '{-2, -1}',
        spriteSize: '{6, 10}',
        spriteSourceSize: '{16, 16}',
        textureRect: '{{20, 0}, {6, 10}}',
        textureRotated: true,
      },
    },
    metadata: { format: 3, textureFileName: 'hero.png' },
  }),
};

export const MONOGAME = `<?xml version="1.0" encoding="utf-8"?>
<TextureAtlas>
  <Texture>images/hero</Texture>
  <Regions>
    <Region name="left" width="16" height="16" />
    <Region name="right" x="16" y="0" width="16" height="16" />
    <Region name="hat" x="0" y="0" width="4" height="4" />
  </Regions>
  <Animations>
    <Animation name="walk" delay="62.5">
      <Frame region="right" /><Frame region="left" /><Frame region="right" />
    </Animation>
  </Animations>
</TextureAtlas>`;

export const GODOT_4 = `[gd_resource type="SpriteFrames" load_steps=4 format=3 uid="uid://b1"]

[ext_resource type="Texture2D" uid="uid://c2" path="res://art/hero.png" id="1_a"]

[sub_resource type="AtlasTexture" id="AtlasTexture_a"]
atlas = ExtResource("1_a")
region = Rect2(0, 0, 16, 16)

[sub_resource type="AtlasTexture" id="AtlasTexture_b"]
atlas = ExtResource("1_a")
region = Rect2(20, 0, 6, 10)
margin = Rect2(3, 4, 10, 6)

[resource]
animations = [{
"frames": [{
"duration": 1.0,
"texture": SubResource("AtlasTexture_b")
}, {
"duration": 2.5,
"texture": SubResource("AtlasTexture_a")
}],
"loop": true,
"name": &"walk",
"speed": 8.0
}]`;

export const GODOT_3 = `[gd_resource type="SpriteFrames" load_steps=4 format=2]

[ext_resource path="res://art/hero.png" type="Texture" id=1]
[ext_resource path="res://more/jump.png" type="Texture" id=2]

[sub_resource type="AtlasTexture" id=1]
flags = 4
atlas = ExtResource( 1 )
region = Rect2( 16, 0, 16, 16 )

[resource]
animations = [ {
"frames": [ SubResource( 1 ), ExtResource( 2 ) ],
"loop": true,
"name": "jump",
"speed": 5.0
} ]`;

/** Each animation as `name:0,1,2`. */
export function animationsOf(text) {
  return readAtlas(text).animations.map(({ name, frames }) => `${name}:${frames}`);
}
