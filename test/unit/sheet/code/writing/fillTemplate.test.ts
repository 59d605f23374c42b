import assert from 'node:assert/strict';
import {
  fillTemplate,
  type Template,
} from '../../../../../src/sheet/code/write/insert/fillTemplate';
import { Source } from '../../../../../src/sheet/code/write/insert/Source';
import { applied, FRAMES, IMAGE } from './inserting';

const frames = FRAMES.map((box) => ({ ...box, page: 0, origin: { x: 7, y: 20 }, duration: 80 }));

function filled(template: Template, name = 'run left', text = ''): string {
  const source = new Source(text, 'a.cs', '  ');
  return applied(text, fillTemplate(source, text.length, { name, image: IMAGE, frames }, template));
}

describe('fillTemplate', () => {
  it("writes each frame within the whole, at the cursor's indentation", () => {
    const template = {
      frame: 'F(${index}, ${x}, ${bottom}, ${originX}, ${duration})',
      separator: ',\n',
      animation: 'Clip ${Name} = new(${count},\n\t${frames});',
    };
    assert.equal(
      filled(template, 'run left', '{\r\n    '),
      '{\r\n    Clip RunLeft = new(2,\r\n      F(0, 3, 26, 7, 80),\r\n      F(1, 25, 26, 7, 80));',
    );
  });

  it('keeps a name as text', () => {
    const template = {
      frame: '${x}',
      animation: '${quotedName} ${name} ${NAME} ${snake_name} ${frames}',
    };
    assert.equal(filled(template, '"${x}" $&up'), '"\\"${x}\\" $&up" xUp X_UP x_up 3, 25');
  });

  it('says what is wrong with a template', () => {
    assert.throws(
      () => filled({ frame: '${w}' }),
      /"frame" has "\$\{w}", but takes only x, y, width/,
    );
    assert.throws(() => filled({ frame: '${x, ${y}' }), /"frame" has "\$\{x" without its "}"/);
    assert.throws(() => filled({ frame: '$x' }), /"frame" has no placeholder/);
    assert.throws(
      () => filled({ frame: '${x}', animation: '${name}' }),
      /"animation" lacks \$\{frames}/,
    );
    assert.throws(() => filled({ frame: '${constructor}' }), /takes only/);
  });
});
