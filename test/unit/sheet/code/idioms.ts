const ONE = '16 0 8 12';
const TWO = '16 0 8 12, 24 0 8 12';
const ROW = '0 0 16 16, 16 0 16 16, 32 0 16 16, 48 0 16 16';
const HALVES = '0 0 32 32, 32 0 32 32';

/** What it shows, the file, its text, the rectangles on an image of 64 × 32, and the image's path or name. */
export const IDIOMS: [string, string, string, string, string?][] = [
  [
    'a list that goes to a sprite with its texture',
    'Enemies.cs',
    `class Enemies {
  private Texture2D enemies, items;
  public void Load(ContentManager content) {
    enemies = content.Load<Texture2D>("Art/enemies");
    items = content.Load<Texture2D>("Art/items");
  }
  public ISprite CreateSlug() {
    Rectangle[] source = new Rectangle[] { new Rectangle(16, 0, 8, 12), new(24, 0, 8, 12) };
    return new Sprite(enemies, source, 1);
  }
}`,
    TWO,
    'Art/enemies',
  ],
  [
    'an object with both a place on the sheet and one on the screen',
    'game.js',
    'const floor = { x: 3, y: 5, spriteX: 16, spriteY: 0, width: 8, height: 12 };',
    ONE,
  ],
  [
    'content whose name is a constant',
    'Hero.cs',
    `class Hero {
  const string Asset = "hero";
  void Load() { sheet = Content.Load<Texture2D>(Asset); }
  void Draw() { batch.Draw(sheet, at, new Rectangle(16, 0, 8, 12), Color.White); }
}`,
    ONE,
    'hero',
  ],
  [
    'content whose name ends a sum and passes through a helper',
    'Sprites.cs',
    `class Sprites {
  void Load(string folder) { Make(folder + "wall", new Rectangle(16, 0, 8, 12), new Rectangle(24, 0, 8, 12)); }
  Sprite Make(string path, params Rectangle[] sources) { return new Sprite(content.Load<Texture2D>(path), sources); }
}`,
    TWO,
    'wall',
  ],
  [
    'corners that share a size given as a pair',
    'hero.json',
    '{ "url": "hero.gif", "size": [8, 12], "sprites": [{ "x": 16, "y": 0 }, { "x": 24, "y": 0 }] }',
    TWO,
    'hero.gif',
  ],
  [
    'fields named for pixels',
    'cells.js',
    'const mine = { spriteWidth: 8, spriteHeight: 12, pixelsLeft: 16, pixelsTop: 0 };',
    ONE,
  ],
  [
    "a helper's own sheet, whatever else is drawn",
    'level.py',
    `class Level:
    def __init__(self):
        self.background = pygame.image.load("sky.png").convert()
    def draw(self):
        self.screen.blit(self.background, (0, 0))
class Block:
    def __init__(self):
        sheet = SpriteSheet("blocks.png")
        self.image = sheet.get_image(16, 0, 8, 12)`,
    ONE,
    'blocks.png',
  ],
  [
    'a rectangle and a sheet that both come from getters',
    'Hero.cs',
    `class Hero {
  Hero() { sheet = Storage.GetHeroSheet(); }
  void Draw() { batch.Draw(sheet, at, GetPart(), Color.White); }
  Rectangle GetPart() { return new Rectangle(16, 0, 8, 12); }
}`,
    ONE,
    'HeroSheet',
  ],
  [
    'the source and not the destination',
    'Hero.cs',
    `void Draw(SpriteBatch batch) {
  var a = new Rectangle(100, 100, 16, 24);
  var b = new Rectangle(16, 0, 8, 12);
  batch.Draw(Textures.Hero, a, b, Color.White);
}`,
    ONE,
    'Hero',
  ],
  [
    'constants, a field set in the constructor, and whole division',
    'Hero.cs',
    `class Hero : Entity {
  const int Size = 8;
  private int height;
  public Hero(Texture2D sheet) : base(sheet, 3) { height = 25 / 2; }
  Rectangle Source => new Rectangle(2 * Size, 0, Size, height);
}`,
    ONE,
  ],
  [
    'a frame counter',
    'Hero.cs',
    'source = new Rectangle(frame * 16, 16, 16, 16);',
    ROW.replaceAll(' 0 ', ' 16 '),
  ],
  [
    "a share of the image's width",
    'Hero.cs',
    'int width = texture.Width / 2;\nsource = new Rectangle(width * frame, 0, width, texture.Height);',
    HALVES,
  ],
  [
    'a loop',
    'Assets.java',
    `Texture hero = new Texture(Gdx.files.internal("hero.png"));
for (int i = 2; i <= 3; i++)
  run.add(new TextureRegion(hero, i * 8, 0, 8, 12));`,
    TWO,
    'hero.png',
  ],
  [
    'split',
    'Assets.java',
    'TextureRegion[][] cells = TextureRegion.split(Assets.hero, 32, 32);',
    HALVES,
    'hero',
  ],
  [
    "the project's helper, by column and row",
    'Sheet.java',
    `class Sheet {
  BufferedImage image = ImageIO.read(getClass().getResource("/hero.png"));
  BufferedImage grab(int col, int row, int w, int h) { return image.getSubimage((col - 1) * w, (row - 1) * h, w, h); }
  void load() { stand = grab(3, 1, 8, 12); jump = grab(4, 1, 8, 12); }
}`,
    TWO,
    '/hero.png',
  ],
  [
    'two corners',
    'Hero.java',
    'g.drawImage(sheet, x, y, x + 8, y + 12, 16, 0, 24, 12, null);',
    ONE,
    'sheet',
  ],
  [
    'macros and fields',
    'clips.c',
    `#include <SDL.h>
#define WIDTH 8
#define HEIGHT (WIDTH + 4)
void load(void) {
  SDL_Texture *sheet = IMG_LoadTexture(renderer, "hero.png");
  clips[0].x = 16; clips[0].y = 0;
  clips[0].w = WIDTH; clips[0].h = HEIGHT;
  SDL_RenderCopy(renderer, sheet, &clips[frame], &where);
}`,
    ONE,
    'hero.png',
  ],
  [
    'a sprite that is given its texture',
    'Hero.cpp',
    `Hero::Hero(int lives) : lives(lives), speed(2) {
  if (!texture.loadFromFile("hero.png")) return;
  other.loadFromFile("other.png");
  sprite.setTexture(texture);
  sprite.setTextureRect(sf::IntRect(16, 0, 8, 12));
}`,
    ONE,
    'hero.png',
  ],
  ['braces in a call', 'sprites.cpp', 'insert(ST_HERO, {16, 0, 8, 12}, 2, 100, true);', ONE],
  ['a declared variable', 'sprites.cpp', 'sf::IntRect standFrame(16, 0, 8, 12);', ONE],
  [
    'corners in a list, and their size at the call',
    'game.js',
    `const sheet = new Image();
sheet.src = 'img/hero.png';
const hero = {
  poses: [{ sX: 16, sY: 0 }, { sX: 24, sY: 0 }],
  w: 8, h: 12, pose: 0,
  draw() {
    const pose = this.poses[this.pose++ % 2];
    context.drawImage(sheet, pose.sX, pose.sY, this.w, this.h, 5, 5, this.w, this.h);
  },
};`,
    TWO,
    'img/hero.png',
  ],
  [
    "a class's constructor",
    'game.ts',
    `class Pose {
  private left: number;
  constructor(image: HTMLImageElement, left: number, top = 0) { this.image = image; this.left = left; this.top = top; }
  draw(): void { context.drawImage(this.image, this.left, this.top, 8, 12, 0, 0, 8, 12); }
}
const poses = [new Pose(load('hero.png'), 16, 0), new Pose(load('hero.png'), 24)];`,
    TWO,
    'hero.png',
  ],
  [
    'destructuring',
    'game.js',
    `const quotes = /["(]/g
const { left: x, size } = { left: 16, size: [8, 12] }
const [w, h] = size
context.drawImage(images['hero'], x, 0, w, h, 0, 0, w, h)`,
    ONE,
    'hero',
  ],
  [
    'a corner and a size',
    'game.js',
    "hero = new Sprite('hero.png', [16, 0], [8, 12], 10)",
    ONE,
    'hero.png',
  ],
  [
    "Phaser's sheet and its indexes",
    'scene.js',
    `this.load.spritesheet('hero', 'art/hero.png', { frameWidth: 32, frameHeight: 32 });
this.anims.create({ key: 'run', frames: this.anims.generateFrameNumbers('hero', { start: 1, end: 0 }) });`,
    `${HALVES}, 32 0 32 32, 0 0 32 32`,
    'art/hero.png',
  ],
  [
    'a script in a page',
    'index.html',
    `<img id="hero" src="hero.png"><p>1, 2, 30, 40</p>
<script>if (a < b) c.drawImage(document.getElementById('hero'), 16, 0, 8, 12, 0, 0, 8, 12)</script>`,
    ONE,
    'hero.png',
  ],
  [
    'the helper of each class',
    'hero.py',
    `class Hero:
  def __init__(self):
    self.sheet = pygame.image.load(os.path.join('art', 'hero.png')).convert()
    self.frames = []
    self.frames.append(self.cut(16, 0, 8, 12))  # Not (1, 2, 30, 40)
    self.frames.append(self.cut(24, 0, height=12, width=17 // 2))

  def cut(self, x, y, width, height):
    image = pygame.Surface([width, height])
    image.blit(self.sheet, (0, 0), (x, y, width, height))
    return image

class Coin:
  def cut(self, x, y, width, height):
    return pygame.image.load('coin.png').subsurface(x, y, width, height)`,
    TWO,
    'art/hero.png',
  ],
  [
    'a comprehension',
    'hero.py',
    'W, H = 8, 12\nrun = [sheet.subsurface((W * i, 0, W, H)) for i in range(2, 4)]',
    TWO,
    'sheet',
  ],
  [
    'a loop over corners',
    'hero.py',
    'for x, y in [(16, 0), (24, 0)]:\n  frames.append(sheet.subsurface(x, y, 8, 12))',
    TWO,
    'sheet',
  ],
  [
    'a helper from another file',
    'hero.py',
    "sheet = Sheet('hero.png')\nstand = sheet.get_image(16, 0, 8, 12, scale=2)",
    ONE,
    'hero.png',
  ],
  [
    'an alias of newQuad',
    'quads.lua',
    `local quad, size = love.graphics.newQuad, 8
local image = love.graphics.newImage("hero.png") -- 1, 2, 30, 40
Quads["stand"] = quad(2 * size, 0, size, 12, image:getDimensions())`,
    ONE,
    'hero.png',
  ],
  [
    'a position that each pass moves on',
    'quads.lua',
    `function cut()
  local x = 16
  for i = 1, 2 do
    if i > 1 then print(i) else print(0) end
    quads[i] = love.graphics.newQuad(x, 0, 8, 12, 64, 32)
    x = x + 8
  end
end`,
    TWO,
  ],
  [
    'anim8',
    'hero.lua',
    `local image = love.graphics.newImage('hero.png')
local grid = anim8.newGrid(32, 32, image:getWidth(), image:getHeight())
run = anim8.newAnimation(grid('2-1', 1), 0.1)`,
    `${HALVES}, 32 0 32 32, 0 0 32 32`,
    'hero.png',
  ],
  [
    'a region',
    'hero.gd',
    `const SIZE: int = 8
func _ready() -> void:
  var pose := AtlasTexture.new()
  pose.atlas = preload("res://hero.png")
  pose.region = Rect2(Vector2(2 * SIZE, 0), Vector2(SIZE, 12))`,
    ONE,
    'res://hero.png',
  ],
  [
    'an atlas texture',
    'hero.tscn',
    `[ext_resource type="Texture2D" path="res://other.png" id="1_a"]
[ext_resource type="Texture2D" path="res://hero.png" id="2_b"]
[sub_resource type="AtlasTexture" id="AtlasTexture_c"]
atlas = ExtResource("2_b")
region = Rect2(16, 0, 8, 12)
[node name="Whole" type="Sprite2D"]
region_rect = Rect2(1, 2, 30, 40)`,
    ONE,
    'res://hero.png',
  ],
  [
    'hframes',
    'hero.tscn',
    '[ext_resource path="res://hero.png" type="Texture" id=1]\n[node name="Hero" type="Sprite"]\ntexture = ExtResource( 1 )\nhframes = 2',
    HALVES,
    'res://hero.png',
  ],
  [
    'a rule with its own size',
    'hero.css',
    '.hero { background: url("../hero.png") -16px 0 no-repeat; width: 8px; height: 12px; }\n.logo { background: url(logo.png); width: 9px; height: 9px }',
    ONE,
    '../hero.png',
  ],
  [
    'a size and an image from a more general rule',
    'hero.scss',
    `$size: 8px;
.other { background: url(other.png); }
.icon { background-image: url(hero.png); width: $size; height: 12px;
  &.stand { background-position: -16px 0; } }
.icon-jump { background-position: -24px top }`,
    `0 0 8 12, ${TWO}`,
    'hero.png',
  ],
  [
    'steps',
    'hero.css',
    '.hero { background: url(hero.png); width: 16px; height: 16px; animation: run 1s steps(4) }\n@keyframes run { to { background-position: -64px 0 } }',
    `0 0 16 16, ${ROW}`,
    'hero.png',
  ],
  [
    'elements',
    'Sprites.xml',
    `<?xml version="1.0"?>
<Sprites><!-- <X>1</X> -->
  <Sprite><Name>Stand</Name>
    <Rectangle><XPos>16</XPos><YPos> 0 </YPos><Width>8</Width><Height>12</Height></Rectangle>
  </Sprite>
</Sprites>`,
    ONE,
  ],
  [
    'attributes',
    'hero.xml',
    '<TextureAtlas imagePath="hero.png">\n  <SubTexture name="a.png" x="16" y="0" width="8" height="12" frameX="-1" frameY="-1"/>\n</TextureAtlas>',
    ONE,
    'hero.png',
  ],
  [
    'a string of numbers',
    'sprites.xml',
    '<Item><SourceRectangle>16 0 8 12</SourceRectangle></Item>',
    ONE,
  ],
  [
    'an atlas',
    'hero.json',
    `{ "frames": { "a.png": { "frame": { "x": 16, "y": 0, "w": 8, "h": 12 },
  "spriteSourceSize": { "x": 1, "y": 1, "w": 8, "h": 12 } } }, "meta": { "image": "hero.png" } }`,
    ONE,
    'hero.png',
  ],
  [
    'frames that share one size',
    'hero.json',
    '{ "sheet": "hero.png", "width": 8, "height": 12, "frames": [{ "x": 16, "y": 0 }, { "x": 24, "y": 0 }] }',
    TWO,
    'hero.png',
  ],
  [
    'blocks and flow',
    'hero.yaml',
    `image: art/hero.png # The sheet
frames:
- name: stand
  x: 16
  y: 0
  w: 8
  h: 12
- [24, 0, 8, 12]`,
    TWO,
    'art/hero.png',
  ],
  [
    'a table',
    'hero.csv',
    'Frames of the hero\nname,w,h,x,y,image\n"run, 1",8,12,16,0,hero.png\nrun 2,8,12,24,0,hero.png',
    TWO,
    'hero.png',
  ],
  ['lines without a heading', 'sprites.txt', 'stand = 16 0 8 12\njump 24 0 8 12', TWO],
  [
    'constants in braces',
    'sprites.h',
    'constexpr int kLeft{16};\nconstexpr Sprite kStand{{kLeft, 0, 8, 12}, 2};',
    ONE,
  ],
  [
    'sums',
    'hero.css',
    ':root { --size: 8px }\n.a { background: url(a.png) calc(-2 * var(--size)) 0; width: calc(8px); height: 12px }',
    ONE,
    'a.png',
  ],
  [
    "a frame's size",
    'hero.js',
    "new createjs.SpriteSheet({ images: ['hero.png'], frames: { width: 32, height: 32 } })",
    HALVES,
    'hero.png',
  ],
  [
    'an imported image',
    'hero.ts',
    "import art from './hero.png'\nconst hero = { file: art, width: 32, height: 32, animations: {} }",
    HALVES,
    './hero.png',
  ],
  [
    'sprites with the names of shapes',
    'sprites.py',
    "PARTS = { 'body': (16, 0, 8, 12), 'window': (24, 0, 8, 12) }",
    TWO,
  ],
  [
    'GDI+',
    'Hero.cs',
    'g.DrawImage(Art.sheet, new Rectangle(50, 50, 8, 12), 16, 0, 8, 12, GraphicsUnit.Pixel);',
    ONE,
    'sheet',
  ],
  [
    'counts',
    'hero.py',
    "cells = ImageGrid(pyglet.image.load('hero.png'), 1, 2)",
    HALVES,
    'hero.png',
  ],
  [
    'a region in a variable',
    'hero.gd',
    'var region := Rect2(16, 0, 8, 12)\npose.atlas = preload("res://art/hero.tres")\npose.region = region',
    ONE,
    'hero',
  ],
  [
    'a counter that is reset',
    'coin.cpp',
    'void Coin::turn() { coin.setTextureRect(IntRect(16 * step, 0, 16, 16)); step++; if (step > 3) step = 0; }',
    ROW,
    'coin',
  ],
];

export const LOOKALIKES = [
  [
    'a.js',
    'sprite = { frames: [0, 4, 8, 12], animations: { run: [4, 5, 6, 7], walk: [3, 4, 3, 5] } }',
  ],
  ['a.cs', 'var wall = new Rectangle(4, 4, 8, 12); if (wall.Intersects(hero)) Stop();'],
  ['a.java', 'nextBounds = new Rectangle(256, 0, 64, 64);'],
  ['a.js', 'chart({ image: "a.png", data: [10, 20, 30, 100] })'],
  ['a.css', '.a { background: url(a.png) 50% 0; width: 8px; height: 2em }'],
  ['a.js', 'sprite = { frames: [0, 3, 4, 5, 6, 7, 8, 9, 10] }'],
  ['a.cs', 'Hitbox = new Rectangle(4, 4, 8, 12);'],
  ['a.cs', 'public Rectangle GetHitBox() { return new Rectangle(4, 4, 8, 12); }'],
  ['a.cs', 'batch.Draw(texture, new Rectangle(40, 40, 80, 120), Color.White);'],
  ['a.cs', 'void Init() { label.Location = new Point(10, 23); label.Size = new Size(70, 24); }'],
  ['a.cs', 'var tint = new Color(40, 40, 80, 255);'],
  ['a.cs', 'Sprite.Create(texture, new Rect(0, 0, 16, 16), pivot);'],
  ['a.cs', 'var at = new Rectangle(column * 16, row * 16, 16, 16);'],
  ['a.cs', '// source = new Rectangle(16, 0, 8, 12);'],
  ['a.java', 'frame.setBounds(100, 100, 450, 300);'],
  ['a.java', 'static final int FRAME_WIDTH = 800, FRAME_HEIGHT = 600;'],
  ['a.java', 'new TextureRegion(atlas.findRegion("slug"), 16, 0, 16, 16);'],
  ['a.js', 'context.fillRect(10, 10, 50, 50); context.drawImage(image, 10, 10, 50, 50);'],
  [
    'a.js',
    'class Wall { constructor() { this.x = 10; this.y = 10; this.width = 8; this.height = 8; } }',
  ],
  ['a.js', 'const piece = [[0, 1, 1, 0], [0, 2, 2, 0]], level = [3, 4, 5, 6, 7, 8, 9, 10];'],
  ['a.py', 'VERSION = (1, 2, 10, 14)\nWHITE = (255, 255, 255, 255)\nscreen.fill((9, 9, 9, 9))'],
  ['a.py', 'pygame.draw.rect(screen, RED, (10, 10, 50, 50))'],
  [
    'a.lua',
    "love.graphics.rectangle('fill', 10, 10, 50, 50)\nlove.graphics.draw(image, 10, 10, 4, 4)",
  ],
  [
    'a.css',
    '.logo { background: url(logo.png); width: 90px; height: 30px; margin: 1px 2px 30px 40px }',
  ],
  ['a.css', '.a { background: url(a.png) -8px 0; background-size: 200%; width: 8px; height: 8px }'],
];
