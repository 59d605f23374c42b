import assert from 'node:assert/strict';
import { transformSync } from 'esbuild';
import { Random } from '../../../../../src/domain/Random';
import { plainLine } from '../../../../../src/domain/text';
import { readCode } from '../../../../../src/sheet/code/readCode';
import { AWKWARD_NAMES } from '../awkwardNames';
import { CURSOR, FRAMES, inserted } from './inserting';
import { PROJECTS, withEachCursor } from './projects';

const A = 'new Rectangle(0, 0, 16, 16)';
const [B, C] = ['new Rectangle(3, 6, 14, 20)', 'new Rectangle(25, 4, 17, 22)'];

/** In `marked`, what stands between `«` and `»` is what must be inserted at the cursor. */
function assertInserts(fileName: string, marked: string, name?: string, frames = FRAMES): void {
  const before = marked.replace(/«[^»]*»/g, '');
  assert.equal(inserted(fileName, before, name, frames), marked.replace(/[«»§]/g, ''));
}

function rectanglesIn(text: string, fileName: string): string[] {
  return readCode(text, fileName).places.flatMap(({ frames }) =>
    frames.map(({ x, y, width, height }) => `(${x} ${y} ${width} ${height})`),
  );
}

describe('insertFrames', () => {
  it('adds to a list with its commas, wherever in it the cursor is', () => {
    for (const list of [
      `{ §«${B}, ${C}, »${A} }`,
      `{ ${A},§ «${B}, ${C}, »${A} }`,
      `{ ${A.replace('16', '1§6')}«, ${B}, ${C}» }`,
      `{\n  ${A}«,» // idle§«\n  ${B},\n  ${C}»\n}`,
      `{\n\t${A},\n§«\t${B},\n\t${C},»\n}`,
      `{\r\n  ${A},§«\r\n  ${B},\r\n  ${C},»\r\n}`,
      `{§«\n  ${B},\n  ${C}\n»}`,
    ]) {
      assertInserts('a.cs', `Rectangle[] frames = ${list};`);
    }
  });

  it('takes no bracket in a regular expression for code', () => {
    assertInserts(
      'a.js',
      'const open = /\\(/;\nconst idle = [[0, 0, 8, 8], [8, 0, 8, 8]];\n§«const runLeft = [[3, 6, 14, 20], [25, 4, 17, 22]];»',
    );
  });

  it('writes a plain word in a string that is raw or interpolated', () => {
    for (const [file, prefix] of [
      ['a.py', 'f'],
      ['a.cs', '@'],
      ['a.cs', '$'],
    ]) {
      const text = inserted(file, `frames[${prefix}"idle"] = Rect(0, 0, 8, 8);§`, 'up "{go}"');
      assert.match(text, /\[."up_?go_?0"\] = Rect\(3, 6, 14, 20\)/i);
    }
  });

  it('does not take a key or a repeated tag for a name', () => {
    const fields = (x, y, w, h) => `"x": ${x}, "y": ${y}, "w": ${w}, "h": ${h}`;
    const [a, b, c] = [fields(0, 0, 8, 8), fields(3, 6, 14, 20), fields(25, 4, 17, 22)];
    assertInserts('a.json', `{ "frames": [{ ${a} }§«, { ${b} }, { ${c} }»] }`);
    assertInserts(
      'a.json',
      `[{ "frame": { ${a} } }§«, { "frame": { ${b} } }, { "frame": { ${c} } }»]`,
    );
    const [d, e, f] = [a, b, c].map(
      (each) => `<cell ${each.replace(/"(\w)": (\d+),?/g, '$1="$2"')} />`,
    );
    assertInserts('a.xml', `<a>\n${d}\n${d}§«\n${e}\n${f}»\n</a>`);
  });

  it('does not copy a frame that is turned', () => {
    const entry = (isTurned) =>
      `{ "frame": { "x": 0, "y": 0, "w": 8, "h": 9 }, "rotated": ${isTurned} }`;
    const text = inserted('a.json', `[${entry(false)}, ${entry(true)}§]`);
    assert.deepEqual(JSON.parse(text)[2], { frame: { x: 3, y: 6, w: 14, h: 20 }, rotated: false });
  });

  it('does not copy a preprocessor line', () => {
    assertInserts(
      'a.cs',
      `Rectangle[] frames = {\n  ${A},\n#if X\n  ${A},§«\n  ${B},\n  ${C},»\n#endif\n};`,
    );
  });

  it('puts rows below the heading of a table', () => {
    assertInserts('a.csv', '§x,y,w,h«\n3,6,14,20\n25,4,17,22»\n0,0,8,8\n');
  });

  it('declares a list as its neighbour is declared, under a name of the same style', () => {
    const field = (name: string, items: string) =>
      `  static readonly Rectangle[] ${name} = { ${items} };`;
    assertInserts(
      'a.cs',
      `class A {\n${field('IdleFrames', A)}\n§«${field('RunLeftFrames', `${B}, ${C}`)}»\n}`,
    );
    assertInserts(
      'a.py',
      'IDLE_FRAMES = ((0, 0, 8, 8), (8, 0, 8, 8))§«\nRUN_FRAMES = ((3, 6, 14, 20),)»',
      'run',
      [FRAMES[0]],
    );
    assertInserts(
      'a.c',
      'SDL_Rect clips[1] = {{0, 0, 8, 8}};§«\nSDL_Rect run_left[2] = {{3, 6, 14, 20}, {25, 4, 17, 22}};»',
    );
    assertInserts(
      'a.js',
      "const frames = {\n  'idle': [{ sx: 0, sy: 0, sw: 8, sh: 8 }]«,»\n§«  'it\\'s ${1}': [{ sx: 3, sy: 6, sw: 14, sh: 20 }]»\n};",
      "it's ${1}",
      [FRAMES[0]],
    );
  });

  it('takes no name that is in use or is a keyword', () => {
    const list = (name: string) => `Rectangle[] ${name} = { ${B} };`;
    assertInserts('a.cs', `${list('idle')}\n§«${list('idle2')}»`, 'idle', [FRAMES[0]]);
    assertInserts('a.cs', `${list('idle')}\n§«${list('throwFrames')}»`, 'throw', [FRAMES[0]]);
  });

  it('goes on with a run of statements, and with its names or indexes', () => {
    assertInserts('a.cs', `frames.Add(${A});§«\nframes.Add(${B});\nframes.Add(${C});»`);
    assertInserts('a.cs', `a[7] = ${A};\nclips[0] = ${A};§«\nclips[1] = ${B};\nclips[2] = ${C};»`);
    const quad = (name: string, numbers: string) =>
      `quads["${name}"] = love.graphics.newQuad(${numbers}, sw, sh)`;
    assertInserts(
      'a.lua',
      `${quad('idle-0', '0, 0, 8, 8')}§«\n${quad('run-left-0', '3, 6, 14, 20')}\n${quad('run-left-1', '25, 4, 17, 22')}»`,
    );
  });

  it('copies an element of several lines with its name and its count', () => {
    const box = ({ x, y, width, height }) =>
      `\t\t<Rectangle>\n\t\t\t<XPos>${x}</XPos><YPos>${y}</YPos>\n\t\t\t<Width>${width}</Width><Height>${height}</Height>\n\t\t</Rectangle>\n`;
    const sprite = (name: string, frames = FRAMES) =>
      `\t<Sprite>\n\t\t<Name>${name}</Name>\n\t\t<NumOfFrames>${frames.length}</NumOfFrames>\n${frames.map(box).join('')}\t</Sprite>`;
    const idle = sprite('Idle', [FRAMES[1]]);
    assertInserts(
      'a.xml',
      `<Sprites>\n${idle}§«\n${sprite('&#60;run&#62;')}»\n</Sprites>`,
      '<run>',
    );
    const within = `<Sprites>\n${idle.replace('<Width>', '<Width>§')}\n</Sprites>`;
    assert.equal(
      inserted('a.xml', within),
      `<Sprites>\n${sprite('Idle', [FRAMES[1], ...FRAMES])}\n</Sprites>`,
    );
  });

  it('copies a YAML item and a row of a table', () => {
    const item = (name: string, numbers: string) => `\n  - name: ${name}\n    rect: [${numbers}]`;
    assertInserts(
      'a.yaml',
      `frames:${item('idle', '0, 0, 8, 8')}§«${item('run_0', '3, 6, 14, 20')}${item('run_1', '25, 4, 17, 22')}»\n`,
      'run',
    );
    assertInserts(
      'a.csv',
      'name,x,y,w,h\nidle,0,0,8,8§«\nrun_left_0,3,6,14,20\nrun_left_1,25,4,17,22»\n',
    );
  });

  it('writes one short list where nothing shows how, or only a call that draws', () => {
    const rows = `{\n  ${B},\n  ${C},\n}`;
    assertInserts('a.cs', `§«Rectangle[] runLeftFrames =\n${rows};»`);
    assertInserts(
      'a.cs',
      `var a = Spawn(10, 20, 30, 40);§«\nRectangle[] runLeftFrames =\n${rows};»`,
    );
    assertInserts('a.cs', `var run = §«new Rectangle[] ${rows};»`);
    assertInserts(
      'a.cs',
      `batch.Draw(sheet, at, ${A}, tint);§«\nRectangle[] runLeftFrames =\n${rows};»`,
    );
    assertInserts(
      'a.py',
      'def load():§«\n  run_left_frames = [\n    (3, 6, 14, 20),\n    (25, 4, 17, 22),\n  ]»\n',
    );
  });

  it('reads back as the same frames, for any names and frames, and leaves the rest as it was', () => {
    const random = new Random(12);
    const extensions = 'cs java cpp js py gd lua json yaml xml css tscn csv'.split(' ');
    const texts = [...Object.entries(PROJECTS), ...extensions.map((each) => [`a.${each}`, CURSOR])];
    for (const [fileName, text] of texts) {
      const before = rectanglesIn(text.replaceAll(CURSOR, ''), fileName);
      assert.ok(text === CURSOR || before.length > 0, `${fileName} has no neighbour.`);
      for (const marked of withEachCursor(text).flatMap((each) => Array<string>(6).fill(each))) {
        const name = plainLine(random.pick(AWKWARD_NAMES), 100);
        const frames = Array.from({ length: 1 + random.integer(4) }, () => ({
          x: random.integer(3) && random.integer(400),
          y: random.integer(3) && random.integer(200),
          width: 33 + random.integer(60),
          height: 3 + random.integer(50),
        }));
        const lineEnd = random.pick(['\n', '\r\n']);
        const after = inserted(fileName, marked.replaceAll('\n', lineEnd), name, frames);
        const wanted = frames
          .map(({ x, y, width, height }) => `(${x} ${y} ${width} ${height})`)
          .join('');
        const found = rectanglesIn(after, fileName).join('');
        assert.ok(found.includes(wanted), `${fileName} reads ${found}:\n${after}`);
        assert.equal(found.replace(wanted, ''), before.join(''), after);
        if (text !== CURSOR) assert.doesNotMatch(after, lineEnd === '\n' ? /\r/ : /(?<!\r)\n/);
        if (fileName.endsWith('.json')) JSON.parse(after);
        if (fileName.endsWith('.js')) transformSync(after);
      }
    }
  });

  it('takes a text that is cut off anywhere', () => {
    for (const [fileName, marked] of Object.entries(PROJECTS)) {
      const text = marked.replaceAll(CURSOR, '');
      for (let end = 0; end < text.length; end += 7) {
        assert.match(
          inserted(fileName, text.slice(0, end) + CURSOR),
          /25\D+4\D/,
          `${fileName} at ${end}`,
        );
      }
    }
  });
});
