import assert from 'node:assert/strict';
import fc from 'fast-check';
import { readSelection } from '../../../../src/sheet/code/readSelection';

const IMAGE = { width: 512, height: 64 };
const read = (text, grid?) => readSelection({ text }, IMAGE, grid).rectangles;
const numbersIn = (text, grid?) =>
  read(text, grid).map(({ x, y, width, height }) => [x, y, width, height]);

describe('readSelection', () => {
  for (const text of [
    'new Rectangle(241, 0, 14, 16)',
    '(241, 0, 14, 16)',
    '[241,0,14,16]',
    '241, 0, 14, 16',
    '241\t0\t14\t16',
    '241; 0; 14; 16',
    'return 241, 0, 14, 16',
    'frame 1: 241, 0, 14, 16',
    '（２４１，0，14，16）',
    '\ufeff241,\u00a00,\u00a014,\u00a016\r\n',
    '{ x: 241, y: 0, w: 14, h: 16 }',
    '{ "height": 16, "width": 14, "y": 0, "x": 241 }',
    "{'x': 241, 'y': 0, 'w': 14, 'h': 16,}",
    '{ “x”: 241, “y”: 0, “w”: 14, “h”: 16 }',
    '{ x = 241, y = 0, w = 14, h = 16 }',
    '{ ["x"] = 241, ["y"] = 0, ["w"] = 14, ["h"] = 16 }',
    '{ :x => 241, :y => 0, :w => 14, :h => 16 }',
    '(SDL_Rect){ .x = 241, .y = 0, .w = 14, .h = 16 }',
    'SDL_Rect clip{241, 0, 14, 16};',
    '#define RUN {241, 0, 14, 16}',
    'new Rectangle { X = 241, Y = 0, Width = 14, Height = 16 }',
    'new Rectangle(x: 241, y: 0, width: 14, height: 16)',
    'new Rectangle(241, 0, width: 14, height: 16)',
    'Rectangle source = new(241, 0, 14, 16);',
    'clip.x = 241; clip.y = 0;\nclip.w = 14; clip.h = 16;',
    'clips[0].x = 241; clips[0].y = 0; clips[0].w = 14; clips[0].h = 16;',
    'int sourceX = 241, sourceY = 0, sourceWidth = 14, sourceHeight = 16;',
    '{ left: 241, top: 0, right: 255, bottom: 16 }',
    'Rect.fromLTRB(241, 0, 255, 16)',
    '<SubTexture name="a > b" x="241" y="0" width="14" height="16" frameX="-1" frameWidth="20"/>',
    "x='241' y='0' w='14' h='16'",
    'x=241 y=0 width=14 height=16',
    '- x: 241\n  y: 0\n  w: 14\n  h: 16',
    '<frame rect="241 0 14 16"/>',
    '<string>{{241,0},{14,16}}</string>',
    'run\n  bounds: 241, 0, 14, 16\n  offsets: 1, 2, 20, 20',
    'run\n  rotate: false\n  xy: 241, 0\n  size: 14, 16\n  orig: 20, 20\n  offset: 0, 0',
    'var region: Rect2 = Rect2(241.0, 0.0, 14.0, 16.0)',
    'Rect2i(Vector2i(241, 0), Vector2i(14, 16))',
    'pygame.Rect((241, 0), (14, 16))',
    'CGRect(origin: CGPoint(x: 241, y: 0), size: CGSize(width: 14, height: 16))',
    'love.graphics.newQuad(241, 0, 14, 16, 512, 64)',
    'love.graphics.newQuad(241, 0, 14, 16, image:getDimensions())',
    'new TextureRegion(sheet, 241, 0, 14, 16)',
    'context.drawImage(sheet, 241, 0, 14, 16, 100, 100, 28, 32)',
    "texture.add('run', 0, 241, 0, 14, 16)",
    'screen.blit(sheet, (100, 100), (241, 0, 14, 16))',
    'batch.Draw(sheet, new Rectangle(400, 200, 28, 32), new Rectangle(241, 0, 14, 16), Color.White);',
    'destinationRectangle = new Rectangle(400, 200, 28, 32);\nsource = new Rectangle(241, 0, 14, 16);',
    'new RectangleF(241f, 0F, 14.0f, 16.f)',
    'Rect::new(241_i32, 0i32, 14u32, 0x10)',
    'new Rectangle((int)241, 0, (int)(7 * 2), 16)',
    'new Rectangle(1 + 15 * 16, 0, (30 - 2) / 2, 16)',
    'new Rectangle(\n  241, // x, not 240\n  0, /* y, 1 */\n  14, # w\n  16 -- h\n)',
    'new Rectangle\n(\n241\n,0\n,14\n,16\n)',
    '// new Rectangle(1, 2, 3, 4),\nnew Rectangle(241, 0, 14, 16),',
    '// new Rectangle(241, 0, 14, 16),',
    "Mario's first pose is (241, 0, 14, 16), isn't it?",
    'ctangle(241, 0, 14, 16',
    '16), new Rectangle(241, 0, 14, 16), new Rectangle(256, 0',
    'frames[2] = (241, 0, 14, 16)',
    'RED_KOOPA = (241, 0, 14, 16)',
    'const enemies = { red: [241, 0, 14, 16] }',
    'Add(new Rectangle(241, 0, 14, 16), new Color(255, 0, 0, 255));',
    '{ "frame": {"x":241,"y":0,"w":14,"h":16}, "spriteSourceSize": {"x":1,"y":2,"w":14,"h":16}, "sourceSize": {"w":20,"h":20} }',
    '{ "frame": {"x":241,"y":0,"w":16,"h":14}, "rotated": true }',
    'name,x,y,w,h\nrun 1,241,0,14,16',
    ',x,y,w,h\n0,241,0,14,16',
    'Hero frames\nname,w,h,x,y\nrun,14,16,241,0',
    'name;x;y;w;h\r\n"run; fast";241;0;14;16\r\n',
    '| name | x | y | w | h |\n|---|---|---|---|---|\n| run | 241 | 0 | 14 | 16 |',
    '- 241, 0, 14, 16',
    'JUMP_PAD = (241, 0, 14, 16)',
    'Rect(482 // 2, 0, 14, 16)',
    '<Frame>\n  <XPos>241</XPos><YPos>0</YPos>\n  <Width>14</Width><Height>16</Height>\n</Frame>',
    'const int Size = 16;\nvar stand = new Rectangle(241, 0, Size - 2, Size);',
    '.run { width: 14px; height: 16px; background-position: -241px 0 }',
  ]) {
    it(`reads ${JSON.stringify(text)}`, () =>
      assert.deepEqual(numbersIn(text), [[241, 0, 14, 16]]));
  }

  for (const text of [
    '',
    'new Color(255, 0, 0, 255)',
    'Color tint = new(255, 0, 0, 255);',
    'Color.FromNonPremultiplied(255, 0, 0, 255)',
    'rgba(255, 0, 0, 0.5)',
    'love.graphics.setColor(1, 1, 1, 1)',
    'screen.fill((0, 0, 0, 255))',
    'BLACK = (0, 0, 0, 255)',
    'colours = [(255, 0, 0, 255), (0, 255, 0, 255)]',
    '{ r: 255, g: 0, b: 0, a: 255 }',
    'new Vector2(7, 16), new Vector2(8, 16)',
    'origins = ((7, 16), (8, 16))',
    'durations: [100, 100, 100, 100]',
    '(1, 2, 3)',
    '(1, 2, 3, 4, 5)',
    'new Rectangle(index * 16, 0, 16, 16)',
    'newQuad(index * 16, 0, 16, 16, 512, 64)',
    'newQuad(x, y, 16, 16, 512, 64)',
    'context.drawImage(sheet, index * 16, 0, 16, 16, 100, 100, 32, 32)',
    'version 1.2.3.4',
    'name = "1, 2, 3, 4"',
    "generateFrameNumbers('hero', { frames: [0, 1, 2, 3] })",
  ]) {
    it(`finds nothing in ${JSON.stringify(text)}`, () => assert.deepEqual(read(text), []));
  }

  for (const text of [
    '1, 2, 3, 4\n5, 6, 7, 8',
    '1, 2, 3, 4\r5, 6, 7, 8',
    '[1, 2, 3, 4, 5, 6, 7, 8]',
    'x,y,w,h\n1,2,3,4\n\n5,6,7,8',
    'run1,1,2,3,4\nrun2,5,6,7,8',
    'run1\t1\t2\t3\t4\nrun2\t5\t6\t7\t8',
    'name,H,W,Y,X,duration\nrun1,4,3,2,1,80\nrun2,8,7,6,5,80',
    '// x, y, w, h\n// (1, 2, 3, 4),\n// (5, 6, 7, 8),',
    '"1","2","3","4"\n"5","6","7","8"',
    'new List<Rectangle> { new(1, 2, 3, 4), new(5, 6, 7, 8) }',
    'first ? new Rectangle(1, 2, 3, 4) : new Rectangle(5, 6, 7, 8)',
    '(1, 2, 3, 4) (5, 6, 7, 8)',
    'x: 1, y: 2, w: 3, h: 4\nx: 5, y: 6, w: 7, h: 8',
    '{ x: 1, y: 2, w: 3, h: 4 }, Rect2(5, 6, 7, 8)',
    '<a x="1" y="2" w="3" h="4"/>\n<!-- <a x="9" y="9" w="9" h="9"/> -->\n<a h="8" w="7" y="6" x="5"></a>',
  ]) {
    it(`reads two, in order, from ${JSON.stringify(text)}`, () =>
      assert.deepEqual(numbersIn(text), [
        [1, 2, 3, 4],
        [5, 6, 7, 8],
      ]));
  }

  it('says what it skipped, and why', () => {
    const text = 'new Rectangle(index * 16, 0, 16, 16), new Color(1, 2, 3, 4), (1, 2, 3, 4)';
    const { rectangles, skipped } = readSelection({ text });
    assert.equal(rectangles.length, 1);
    assert.equal(
      skipped,
      'Skipped new Rectangle(index * 16, 0, 16, 16) because index has no known value, and 1 more.',
    );
    assert.equal(readSelection({ text: '(1, 2, 3, 4)' }).skipped, '');
  });

  it('knows the constants and helpers of the file around it', () => {
    const text = 'cut(2)';
    const whole = `SIZE = 16\ndef cut(i):\n  return sheet.subsurface(i * SIZE, 0, SIZE, SIZE)\ncut(1)\n${text}`;
    const spans = [{ start: whole.length - text.length, end: whole.length }];
    assert.deepEqual(readSelection({ text, file: { name: 'a.py', text: whole, spans } }), {
      rectangles: [{ x: 32, y: 0, width: 16, height: 16, page: 0 }],
      skipped: '',
    });
  });

  it('keeps negative numbers, so that they can be flagged', () => {
    assert.deepEqual(numbersIn('(-1, - 2, -14, −16)'), [[-1, -2, -14, -16]]);
  });

  it("takes an atlas's duration and rotation", () => {
    assert.deepEqual(
      read('{ "frame": { "x": 1, "y": 2, "w": 3, "h": 4 }, "rotated": true, "duration": 80 }'),
      [{ x: 1, y: 2, width: 4, height: 3, page: 0, rotation: 90, duration: 80 }],
    );
  });

  it("counts Phaser's ranges in the frame size given, or else in the sheet's grid", () => {
    const range = "frames: this.anims.generateFrameNumbers('dude', { start: 16, end: 15 })";
    const load = "this.load.spritesheet('dude', 'dude.png', { frameWidth: 32, frameHeight: 24 });";
    const cells = [
      [0, 24, 32, 24],
      [480, 0, 32, 24],
    ];
    assert.deepEqual(numbersIn(`${load}\n${range}`), cells);
    assert.deepEqual(
      numbersIn(range, { left: 0, top: 0, width: 32, height: 24, gapX: 0, gapY: 0 }),
      cells,
    );
  });

  const load = "load.spritesheet('a', 'a.png', { frameWidth: 32 });";
  const range = (end) => `generateFrameNumbers('a', { start: 1, end: ${end} });`;
  for (const [kind, textOf] of Object.entries({
    lines: (count) => '[1, 2, 3, 4],\n'.repeat(count),
    'one run of numbers': (count) => '1, 2, 3, 4, '.repeat(count),
    'two lists': (count) => `[${'[1,2,3,4],'.repeat(count - 9)}], [${'[1,2,3,4],'.repeat(9)}]`,
    "Phaser's ranges": (count) => load + range(count - 9) + range(9),
    "Phaser's list": (count) =>
      `${load} generateFrameNumbers('a', { frames: [${'1,'.repeat(count)}] })`,
    "Phaser's single frames": (count) => `${load + range(count - 1)} [{ frame: 1 }]`,
  })) {
    it(`reads 10,000 rectangles in ${kind}, and refuses one more`, () => {
      assert.equal(read(textOf(10_000)).length, 10_000);
      assert.throws(() => read(textOf(10_001)), {
        message: 'The selection holds more than 10000 rectangles.',
      });
    });
  }

  it('refuses a range that no memory could hold', () => {
    for (const end of ['1e9', '-1e9', '1e300']) {
      assert.throws(() => read(load + range(end)), /more than 10000 rectangles/);
    }
  });

  it('still finds a rectangle after long, odd text', () => {
    for (const piece of ['(', ')', '[{', '\\"', "'", '<a ', 'x=', '1+', 'a ', '9', '1.', '- ']) {
      assert.deepEqual(
        numbersIn(`${piece.repeat(5_000)}\n;\n241, 0, 14, 16`).at(-1),
        [241, 0, 14, 16],
        piece,
      );
    }
  });

  it('gives finite numbers or nothing for any text', () => {
    const number = fc.constantFrom('0', '1', '16', '241', '2.5', '-3', '1e308*9', '1e999');
    const shape = fc.constantFrom(
      '(_, _, _, _)',
      '\n_, _, _, _\n',
      '{ x: _, y: _, w: _, h: _ }',
      '<a x="_" y="_" width="_" height="_"/>',
    );
    const rectangle = fc
      .tuple(shape, fc.array(number, { minLength: 4, maxLength: 4 }))
      .map(([text, numbers]) => numbers.reduce((filled, each) => filled.replace('_', each), text));
    const litter = fc.constantFrom(...'()[]{}<>,:="\'#/*-\n\\', '1', '0,', ' x', ' y', ' w', ' h');
    const piece = fc.oneof({ arbitrary: litter, weight: 3 }, rectangle);
    let withRectangles = 0;
    fc.assert(
      fc.property(fc.string({ unit: piece, maxLength: 30, size: 'max' }), (text) => {
        const numbers = numbersIn(text).flat();
        if (numbers.length > 0) withRectangles++;
        return numbers.every(Number.isFinite);
      }),
      { seed: 1, numRuns: 300 },
    );
    assert.ok(withRectangles >= 100, `Only ${withRectangles} of 300 texts had a rectangle.`);
  });
});
