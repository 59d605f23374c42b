import assert from 'node:assert/strict';
import { animationsOf, atlasOf } from './samples';

/** `names` has `1-3` for a run of frames, and a tag reads `run 4-6 reverse`. */
function exported(names: string[], ...tags: string[]) {
  const frames = names.flatMap((name) => {
    const [, start, from, to] = /^(.*?)(\d+)-(\d+)$/.exec(name) ?? [];
    if (start === undefined) return `${name}.aseprite`;
    return Array.from({ length: +to - +from + 1 }, (_, at) => `${start}${+from + at}.aseprite`);
  });
  const frameTags = tags.map((tag) => {
    const [, name, from, to, direction] = /^(.*) (\d+)-(\d+) ?(.*)$/.exec(tag);
    return { name, from: +from, to: +to, direction };
  });
  return animationsOf(atlasOf(frames, { frameTags })).join(' ');
}

describe("Aseprite's tags", () => {
  const TAGS = ['idle 0-1', 'run 3-5 pingpong'];

  it('follow the numbers of a range, or of an export without empty frames', () => {
    assert.equal(exported(['hero 3-5'], ...TAGS), 'run:0,1,2,1');
    assert.equal(exported(['hero 1-4'], ...TAGS), 'idle:0 run:2,3 untagged:1');
    assert.equal(exported(['hero 0-1', 'hero 3', 'hero 5'], ...TAGS), 'idle:0,1 run:2,3');
    assert.equal(exported(['hero 1-5'], ...TAGS), 'idle:0 run:2,3,4,3 untagged:1');
    assert.equal(exported(['hero 7-8'], ...TAGS), 'hero:0,1');
  });

  it('follow the tag in each name, whose numbers start again', () => {
    assert.equal(exported(['hero #run 0-2'], ...TAGS), 'run:0,1,2,1');
    assert.equal(exported(['hero #idle 0-1', 'hero #run 0-2'], ...TAGS), 'idle:0,1 run:2,3,4,3');
    assert.equal(exported(['hero #idle 0-1', 'hero #run 0-2']), 'idle:0,1 run:2,3,4');
    assert.equal(exported(['hero #a 0-2', 'hero #b 0-1'], 'a 0-2', 'b 0-1'), 'a:0,1,2 b:3,4');
    assert.equal(exported(['hero #run 0-1'], 'hero--run 4-5 reverse'), 'hero--run:1,0');
  });

  it('tell numbers, signs and brackets in names from the format', () => {
    const names = ['no #1 (2) #hit 0-1', 'no #1 (2) #hit 2', 'no #1 (2) #a #b'];
    assert.equal(exported(names, 'hit 1-2', 'hit 2 4-4', 'a #b 6-6'), 'hit:0,1 hit 2:2 a #b:3');
    const twice = ['hero #a 0-1', 'hero #a 0-1'];
    assert.equal(exported(twice, 'a 1-2', 'a 4-5 reverse'), 'a:0,1 a 2:3,2');
  });

  it('give each layer its own animations', () => {
    assert.equal(
      exported(['hero (body) 0-2', 'hero (hat (red)) 1-2'], 'a 0-0', 'b 1-2 reverse'),
      'a (body):0 b (body):2,1 b (hat (red)):4,3',
    );
    assert.equal(
      exported(['hero (body) #a 0-1', 'hero (hat) #a 0-1'], 'a 0-1 reverse'),
      'a (body):1,0 a (hat):3,2',
    );
  });

  it('go to the file that they came from', () => {
    assert.equal(
      exported(['cat 0-3', 'dog 0-2'], 'idle 0-1', 'run 2-3', 'idle 0-2 reverse'),
      'idle (cat):0,1 run:2,3 idle (dog):6,5,4',
    );
    assert.equal(exported(['coin 0-1', 'key', 'dog 0-2'], 'run 0-2'), 'coin:0,1 key:2 run:3,4,5');
    assert.equal(
      exported(['cat 0-3', 'dog 0-1'], 'all 0-3', 'start 0-1', 'bark 0-1'),
      'all:0,1,2,3 start:0,1 bark:4,5',
    );
    assert.equal(exported(['cat 0-1', 'dog 0-3'], 'a 0-1', 'b 1-3'), 'a:0,1 b:3,4,5 untagged:2');
    assert.equal(exported(['cat #a 0-1', 'dog 0-2'], 'a 1-2'), 'a:0,1 dog:2,3,4');
    assert.equal(exported(['cat #b 0-1', 'dog 0-1'], 'a 0-1', 'b 2-3', 'c 0-1'), 'b:0,1 c:2,3');
  });

  it('stay as they are under a custom format', () => {
    const formats = [
      ['hero 1-5'],
      ['hero_0-4'],
      ['hero 00', 'hero 01', 'hero 02', 'hero 03', 'hero 04'],
      ['hero 0-1', 'hero 0-2'],
      ['hero a 0-1', 'hero b 0-2'],
      ['hero a 0-1', 'hero b 2-4'],
      ['hero #a 0-1', 'hero #b 2-4'],
    ];
    for (const names of formats) assert.equal(exported(names, 'a 0-1', 'b 2-4'), 'a:0,1 b:2,3,4');
    assert.equal(exported(['hero # 0', 'hero #a 1-2'], 'a 1-2'), 'a:1,2 untagged:0');
    const nested = exported(['hero a 0-1', 'hero c 0-1', 'hero b 2-3'], 'a 0-1', 'b 2-5', 'c 2-3');
    assert.equal(nested, 'a:0,1 b:2,3,4,5 c:2,3');
    assert.equal(exported(['level 2'], 'a 0-0'), 'a:0');
  });
});
