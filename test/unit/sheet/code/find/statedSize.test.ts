import assert from 'node:assert/strict';
import { findStatements } from '../../../../../src/sheet/code/find/findStatements';
import { SEARCH_LIMITS } from '../../../../../src/sheet/code/find/limits';
import { statedSizeOn } from '../../../../../src/sheet/code/statedSize';
import { times } from '../../slicing/Canvas';
import { ENEMIES, HERO, MemoryProject } from './MemoryProject';

const IMAGE = '/art/hero.png';
const phaser = (width: number, path = 'art/hero.png') =>
  `this.load.spritesheet('player', '${path}', { frameWidth: ${width}, frameHeight: 32 });`;
const quads = (...boxes: string[]) =>
  `sheet = love.graphics.newImage("art/hero.png")\n` +
  boxes
    .map((box, at) => `q${at} = love.graphics.newQuad(${box}, sheet:getDimensions())`)
    .join('\n');
const ROW = quads('0, 0, 25, 32', '25, 0, 25, 32', '75, 32, 25, 32');
const UNNAMED = `Rectangle[] runFrames = { new Rectangle(0, 0, 25, 32), new Rectangle(25, 0, 25, 32) };`;

const projectOf = (files: Record<string, string | Uint8Array>) =>
  new MemoryProject({ [IMAGE]: HERO.png, '/art/enemies.png': ENEMIES.png, ...files });

async function sizeIn(project: MemoryProject, choices = {}, image = IMAGE) {
  const statements = await findStatements(project.around(image), (source) => choices[source]);
  const size = statedSizeOn(statements, { width: 150, height: 64 });
  return size && `${size.width}x${size.height}`;
}

describe('the frame size that code states', () => {
  const STATING: Record<string, Record<string, string>> = {
    Phaser: { '/src/game.js': phaser(25) },
    "Godot's counts": {
      '/project.godot': '',
      '/hero.tscn':
        '[ext_resource path="res://art/hero.png" type="Texture2D" id="1"]\n[node name="Hero" type="Sprite2D"]\ntexture = ExtResource("1")\nhframes = 6\nvframes = 2',
    },
    anim8: {
      '/main.lua': `local image = love.graphics.newImage('art/hero.png')\nlocal grid = anim8.newGrid(25, 32, image:getWidth(), image:getHeight())`,
    },
    "LÖVE's quads": { '/main.lua': ROW },
    'a loop in pygame': {
      '/game.py': `sheet = pygame.image.load("art/hero.png")\nframes = [sheet.subsurface((i * 25, 0, 25, 32)) for i in range(6)]`,
    },
    'a row in MonoGame': {
      '/Hero.cs': `class Hero { void Load() { texture = Content.Load<Texture2D>("hero"); }\nvoid Draw() { spriteBatch.Draw(texture, position, new Rectangle(frame * 25, 0, 25, 32), Color.White); } }`,
    },
    'libGDX, with the load in another file': {
      '/Assets.java': 'class Assets { static Texture knight = new Texture("art/hero.png"); }',
      '/Player.java': 'TextureRegion[][] cells = TextureRegion.split(Assets.knight, 25, 32);',
    },
    'two files that agree': { '/game.js': phaser(25), '/main.lua': ROW },
    'a grid beside a rectangle of another size': {
      '/game.js': phaser(25),
      '/main.lua': quads('3, 4, 9, 9'),
    },
    'one load among several': { '/game.js': `${phaser(50, 'art/enemies.png')}\n${phaser(25)}` },
  };
  for (const [what, files] of Object.entries(STATING)) {
    it(`is found in ${what}`, async () => assert.equal(await sizeIn(projectOf(files)), '25x32'));
  }

  const atlas = (meta: object) =>
    JSON.stringify({
      frames: [0, 25].map((x) => ({ frame: { x, y: 0, w: 25, h: 32 } })),
      meta: { image: 'hero.png', ...meta },
    });
  const SILENT: Record<string, Record<string, string | Uint8Array>> = {
    'two grids that differ': { '/game.js': phaser(25), '/menu.js': phaser(50) },
    'a grid and a list that differ': { '/game.js': phaser(50), '/main.lua': ROW },
    'a single rectangle': { '/main.lua': quads('0, 0, 25, 32') },
    'equal rectangles off a lattice': { '/main.lua': quads('0, 0, 25, 32', '27, 0, 25, 32') },
    'an even row among other sprites': { '/main.lua': ROW, '/hud.lua': quads('3, 4, 9, 9') },
    'rectangles that name no image': { '/Hero.cs': UNNAMED },
    'the grid of another image': { '/game.js': `// hero\n${phaser(25, 'art/enemies.png')}` },
    'the grid of a namesake': { '/old/game.js': phaser(25), '/old/art/hero.png': ENEMIES.png },
    'a dependency or build output': { '/node_modules/a.js': phaser(25), '/dist/b.js': phaser(25) },
    'an atlas that Sidecade saved': { '/art/hero.json': atlas({ sidecade: {} }) },
  };
  for (const [what, files] of Object.entries(SILENT)) {
    it(`is not given by ${what}`, async () =>
      assert.equal(await sizeIn(projectOf(files)), undefined));
  }

  it('is found for a name with spaces, dots and accents', async () => {
    const project = projectOf({
      '/art/Héro 2.b.png': ENEMIES.png,
      '/game.js': phaser(25, 'art/Héro 2.b.png'),
    });
    assert.equal(await sizeIn(project, {}, '/art/Héro 2.b.png'), '25x32');
  });

  it("goes by the user's choice of one sheet, or of none", async () => {
    const project = projectOf({ '/Run.cs': UNNAMED, '/game.js': phaser(50) });
    assert.equal(await sizeIn(project, { '/Run.cs': [IMAGE], '/game.js': [] }), '25x32');
    assert.equal(await sizeIn(project, { '/Run.cs': [IMAGE, '/art/enemies.png'] }), '50x32');
  });

  it('follows the size of the image where the code gives counts', () => {
    const statements = [{ frames: [], grid: { counts: { columns: 6, rows: 2 } } }];
    assert.deepEqual(statedSizeOn(statements, { width: 300, height: 64 }), {
      width: 50,
      height: 32,
    });
  });

  it('is found past many data files, within the limit and with no other image read', async () => {
    const levels = times(3000, (at) => [`/art/level${at}.json`, '{}']);
    const project = projectOf({
      ...Object.fromEntries(levels),
      '/src/game.js': `${phaser(25)}\n${phaser(50, 'art/enemies.png')}`,
    });
    const [read, readText] = [new Set(), project.readText.bind(project)];
    project.readText = (path) => (read.add(path), readText(path));
    assert.equal(await sizeIn(project), '25x32');
    assert.equal(read.size, SEARCH_LIMITS.sourcesAroundImage);
    assert.deepEqual(
      project.asked.filter((each) => each.startsWith('measure')),
      [`measure ${IMAGE}`],
    );
  });
});
