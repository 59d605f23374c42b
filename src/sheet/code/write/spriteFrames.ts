import type { Point } from '../../../domain/geometry';
import type { Frame } from '../../../domain/sprite/Sheet';
import { roundOff } from '../read/values/arithmetic';
import { fourNumbers, isBlank, lines, toListing, type CodeSource } from './listing';
import { quoteForResource as quote } from './quote';
import { reachOf } from './reach';

/** The text of a Godot 4 `SpriteFrames` resource. The images' names are paths as Godot takes them. */
export function writeSpriteFrames(source: CodeSource): string {
  const { images, animations } = toListing(source);
  const drawn = animations.flatMap(({ frames }) => frames).filter((frame) => !isBlank(frame));
  if (drawn.some(({ rotation }) => rotation)) {
    throw new Error(
      'A SpriteFrames file cannot hold frames that are stored rotated. Export a packed atlas first, and then export that.',
    );
  }

  const centre = centreOfBox(drawn);
  // Steps that show the same picture in the same place share a texture.
  const textures = [...new Set(drawn.map((frame) => textureOf(frame, centre)))];
  const ids = new Map(textures.map((texture, index) => [texture, `"AtlasTexture_${index}"`]));

  const entries = animations.map(({ name, frames }) => {
    // Godot has one speed for an animation, and a step lasts a multiple of one beat of it.
    const beat = frames.reduce((least, { duration }) => Math.min(least, duration), Infinity);
    const steps = frames.map((frame) => {
      const texture = isBlank(frame) ? 'null' : `SubResource(${ids.get(textureOf(frame, centre))})`;
      return `{\n"duration": ${float(frame.duration / beat)},\n"texture": ${texture}\n}`;
    });
    return `{
"frames": [${steps.join(', ')}],
"loop": true,
"name": &${quote(name)},
"speed": ${float(1000 / beat)}
}`;
  });

  return `[gd_resource type="SpriteFrames" load_steps=${images.length + textures.length + 1} format=3]

${lines(images, ({ name }, page) => `[ext_resource type="Texture2D" path=${quote(name)} id="${page + 1}"]`)}

${lines(textures, (texture) => `[sub_resource type="AtlasTexture" id=${ids.get(texture)}]\n${texture}\n`)}
[resource]
animations = [${entries.join(', ')}]
metadata/sidecade = true
`;
}

/**
 * Godot centres a texture on its node, and flips it about that centre. So margins grow every frame
 * to one box, a whole number of pixels wide and high, whose centre is the origin.
 */
function centreOfBox(frames: readonly Frame[]): Point {
  const { left, top, right, bottom } = reachOf(frames);
  const half = (a: number, b: number): number => Math.ceil(roundOff(2 * Math.max(a, b))) / 2;
  return { x: half(left, right), y: half(top, bottom) };
}

function textureOf(frame: Frame, centre: Point): string {
  const { page, origin, width, height } = frame;
  // A margin's size is the room on both sides together.
  const margin = [
    centre.x - origin.x,
    centre.y - origin.y,
    2 * centre.x - width,
    2 * centre.y - height,
  ];
  return `atlas = ExtResource("${page + 1}")
region = Rect2(${fourNumbers(frame)})
margin = Rect2(${margin.map(roundOff).join(', ')})`;
}

function float(value: number): string {
  const rounded = roundOff(value);
  return Number.isInteger(rounded) ? rounded.toFixed(1) : `${rounded}`;
}
