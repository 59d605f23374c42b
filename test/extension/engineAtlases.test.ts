import assert from 'node:assert/strict';
import { run } from './commanding';
import { pngOfBoxes } from './drawnPng';
import { BOXES, write } from './sheetFiles';
import { eventually } from './support';

const resourceOf = ({ x, y, width, height }) => `[gd_resource type="SpriteFrames" format=3]
[ext_resource type="Texture2D" path="res://Art/cat.png" id="1"]
[sub_resource type="AtlasTexture" id="a"]
atlas = ExtResource("1")
region = Rect2(${x}, ${y}, ${width}, ${height})
[resource]
animations = [{"frames": [{"texture": SubResource("a")}], "name": &"sit", "speed": 4.0}]`;

describe('a Godot resource', () => {
  it('opens from either folder, and follows the saves of both @web @oldest', async () => {
    await write('godot/project.godot', '');
    const image = await write('godot/art/cat.png', await pngOfBoxes(BOXES));
    const resource = await write('godot/actors/cat.tres', resourceOf(BOXES[0]));
    for (const uri of [resource, image]) {
      const { frames, animations } = await run('sheet.read', uri);
      assert.deepEqual([frames, animations[0].durations], [[BOXES[0]], [250]]);
    }

    const playing = async () => (await run('getState')).sprite;
    await run('sprite.openSheet', resource);
    try {
      await write('godot/actors/cat.tres', resourceOf({ x: 0, y: 0, width: 0, height: 0 }));
      await eventually(async () => (await playing()).frames[0].width === 120);
      await write('godot/art/cat.png', await pngOfBoxes(BOXES, 0, 24));
      await eventually(async () => (await playing()).frames[0].width === 24);
    } finally {
      await run('sprite.closeSheet');
    }
  });
});
