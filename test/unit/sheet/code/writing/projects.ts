/** Files as projects write them. Each `§` is a place for the cursor, in a list or outside one. */
export const PROJECTS: Record<string, string> = {
  'Hero.cs': `class Hero
{
    Texture2D sheet = Content.Load<Texture2D>("hero");
    private static readonly Rectangle[] IdleFrames =
    {§
        new Rectangle(0, 0, 16, 16), // breathes in§
§
        new Rectangle(16, §0, 16, 16)§
    };§
§
    public ISprite CreateGoomba()
    {
        Rectangle[] source = new Rectangle[] { §new Rectangle(1, 5, 16, 16),§ new Rectangle(31, 5, 16, 16) §};
§
        return new Sprite(sheet, source, 1);
    }
}
`,
  'Adding.cs': `void Load()
{
\tsheet = Content.Load<Texture2D>("hero");
\tvar frames = new List<Rectangle>();
\tframes.Add(new Rectangle(0, 0, 16, 16));§
\tframes.Add(new Rectangle(16, 0, 16, 16));
§
\tStart(frames);
§
}
`,
  'Assets.java': `class Assets {
  static void load() {
    items = loadTexture("data/hero.png");
    spring = new TextureRegion(items, 128, 0, 32, 32);§
    bobJump = new Animation(0.2f, new TextureRegion(items, 0, 128, 32, 32), §new TextureRegion(items, 32, 128, 32, 32)§);
§
  }
}
`,
  'clips.c': `SDL_Texture *sheet = IMG_LoadTexture(renderer, "hero.png");
SDL_Rect walk_clips[2] = {
    {0, 0, 16, 16},§
    {16, 0, 16, 16},
§
};
§
`,
  'hero.js': `const sheet = loadImage('hero.png');
const animations = {
  idle: [
    { x: 0, y: 0, w: 16, h: 16 },§
    { x: 16, y: 0, w: 16, h: 16 },
  ],
§
  'fall down': [{ x: 32, y: 0, w: 16, h: 16 }§],§
};
§
`,
  'hero.py': `import pygame

class Hero:
    def __init__(self):
        self.sheet = pygame.image.load("hero.png")
        self.idle_frames = [(0, 0, 16, 16), §(16, 0, 16, 16)§]
§
        self.at = 0

§
`,
  'quads.lua': `local image = love.graphics.newImage("hero.png")
local sw, sh = image:getDimensions()
local idle = {
  love.graphics.newQuad(0, 0, 16, 16, sw, sh),§
  love.graphics.newQuad(16, 0, 16, 16, sw, sh)§
}
§
Quads["cube"] = love.graphics.newQuad(96, 32, 48, 48, sw, sh)§
`,
  'hero.gd': `extends Sprite2D
var sheet = preload("res://hero.png")
var idle_regions := [Rect2(0, 0, 16, 16), Rect2(16, 0, 16, 16)§]
§
`,
  'hero.tscn': `[gd_scene format=3]

[ext_resource type="Texture2D" path="res://hero.png" id="1_a"]

[sub_resource type="AtlasTexture" id="AtlasTexture_1fm7y"]
atlas = ExtResource("1_a")§
region = Rect2(0, 0, 16, 16)
§
[node name="Hero" type="Node2D"]
`,
  'sprites.css': `.icon-home {
  background: url(hero.png) -16px -32px;
  width: 16px;§
  height: 16px;
}
§
`,
  'sprites.json': `{
  "image": "hero.png",
  "animations": [
    {
      "name": "idle",
      "frames": [
        { "x": 0, "y": 0, "w": 16, "h": 16 },§
        { "x": 16, "y": 0, "w": 16, "h": 16 }§
      ]
    }§
  ]
}
§`,
  'sprites.yaml': `image: hero.png
animations:
  idle:
    - x: 0
      y: 0§
      width: 16
      height: 16
§
    - x: 16
      y: 0
      width: 16
      height: 16§
  §
`,
  'SpriteData.xml': `<?xml version="1.0" encoding="utf-8" ?>
<XNAContent>
\t<Sprite>
\t\t<Name>LeftMarioIdle</Name>
\t\t<NumOfFrames>1</NumOfFrames>
\t\t<Rectangle>
\t\t\t<XPos>181§</XPos>
\t\t\t<YPos>0</YPos>
\t\t\t<Width>13</Width>
\t\t\t<Height>16</Height>
\t\t</Rectangle>§
\t</Sprite>§
§
</XNAContent>
§`,
  'atlas.xml': `<TextureAtlas imagePath="hero.png">§
  <SubTexture name="idle_0" x="0" y="0" width="16" height="16"/>
  <SubTexture name="idle_1" x="16" y="0" width="16" height="16"/>§
</TextureAtlas>
`,
  'sprites.csv': `name,x,y,width,height
idle,0,0,16,16§
jump,16,§0,16,16
§`,
};

/** The text with each of its cursors in turn. */
export function withEachCursor(text: string): string[] {
  const parts = text.split('§');
  return parts
    .slice(1)
    .map((_, at) => `${parts.slice(0, at + 1).join('')}§${parts.slice(at + 1).join('')}`);
}
