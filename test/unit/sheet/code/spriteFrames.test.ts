import assert from 'node:assert/strict';
import { stepsOf } from '../../../../src/domain/sprite/Sheet';
import { writeSpriteFrames } from '../../../../src/sheet/code/write/spriteFrames';
import { readAtlas } from '../../../../src/sheet/sources/atlas/readAtlas';

const STAND = { x: 1, y: 2, width: 10, height: 12, page: 0, origin: { x: 4, y: 12 } };
const JUMP = { x: 20, y: 0, width: 7, height: 5, page: 1, origin: { x: -2, y: 15 }, duration: 50 };
const BLANK = { x: 0, y: 0, width: 0, height: 0, page: 0, origin: { x: 900, y: 900 } };

function write(frames, animations = [{ name: 'run', frames: frames.map((_, index) => index) }]) {
  const images = ['res://art/hero.png', '../"more".png'].map((name) => ({
    name,
    width: 40,
    height: 20,
  }));
  return writeSpriteFrames({ name: 'hero', images, sheet: { frames, animations } });
}

describe('writeSpriteFrames', () => {
  it('writes pages, shared textures, timing and escaped names', () => {
    const animations = [
      { name: 'run', frames: [0, 1, 0] },
      { name: 'a "b"\\\n', frames: [1], durations: [1000 / 12] },
    ];
    assert.equal(
      write([STAND, JUMP], animations),
      String.raw`[gd_resource type="SpriteFrames" load_steps=5 format=3]

[ext_resource type="Texture2D" path="res://art/hero.png" id="1"]
[ext_resource type="Texture2D" path="../\"more\".png" id="2"]

[sub_resource type="AtlasTexture" id="AtlasTexture_0"]
atlas = ExtResource("1")
region = Rect2(1, 2, 10, 12)
margin = Rect2(5, 3, 8, 18)

[sub_resource type="AtlasTexture" id="AtlasTexture_1"]
atlas = ExtResource("2")
region = Rect2(20, 0, 7, 5)
margin = Rect2(11, 0, 11, 25)

[resource]
animations = [{
"frames": [{
"duration": 2.0,
"texture": SubResource("AtlasTexture_0")
}, {
"duration": 1.0,
"texture": SubResource("AtlasTexture_1")
}, {
"duration": 2.0,
"texture": SubResource("AtlasTexture_0")
}],
"loop": true,
"name": &"run",
"speed": 20.0
}, {
"frames": [{
"duration": 1.0,
"texture": SubResource("AtlasTexture_1")
}],
"loop": true,
"name": &"a \"b\"\\\u000a",
"speed": 12.0
}]
metadata/sidecade = true
`,
    );
  });

  it('reads back with the same origins, pages, names and timing', () => {
    const name = 'a "b"\\\n走る';
    const { frames, animations } = readAtlas(
      write([STAND, JUMP, BLANK], [{ name, frames: [0, 1, 2] }]),
    );
    const [stand, jump, blank] = stepsOf({ frames }, animations[0]);
    assert.equal(animations[0].name, name);
    assert.deepEqual(stand, { ...stand, ...STAND, duration: 100 });
    assert.deepEqual(jump, { ...jump, ...JUMP });
    assert.deepEqual([blank.width, blank.duration], [0, 100]);
  });

  it('escapes nothing beyond ASCII, which Godot would garble', () => {
    const name = 'é\u0085\u2028';
    assert.ok(write([STAND], [{ name, frames: [0] }]).includes(`&"${name}"`));
  });

  it('needs no margin around an odd frame whose origin is its centre', () => {
    const text = write([{ ...STAND, width: 9, origin: { x: 4.5, y: 6 } }]);
    assert.match(text, /^margin = Rect2\(0, 0, 0, 0\)$/m);
  });

  it('gives a blank frame no texture, and no say in the margins', () => {
    const text = write([STAND, BLANK, { ...BLANK, width: 3, rotation: 90 }]);
    assert.deepEqual(text.match(/(?<="texture": )\w+/g), ['SubResource', 'null', 'null']);
    assert.deepEqual(text.match(/^margin.*/gm), ['margin = Rect2(2, 0, 2, 12)']);
  });

  it('refuses a frame that is stored rotated, and says what to do', () => {
    assert.throws(() => write([{ ...STAND, rotation: 90 }]), /rotated\. Export a packed atlas/);
  });
});
