import assert from 'node:assert/strict';
import { assertAsks, assertHas, assertRefused, closeAll, run } from './commanding';

const modes = ['still', 'animated', 'floating', 'running'];

describe("The sprite's commands", () => {
  before(() => run('sprite.closeSheet'));
  after(closeAll);

  it('set each mode by its own command, by name and in turn', async () => {
    for (const mode of modes) {
      assertHas(await run(`sprite.show${mode[0].toUpperCase()}${mode.slice(1)}`), { mode });
    }
    for (const mode of modes) assertHas(await run('sprite.setMode', { mode }), { mode });
    for (const mode of modes) assertHas(await run('sprite.nextMode'), { mode });
  });

  it('give the mascot two poses and a run cycle of six frames or more', async () => {
    const framesIn = async (mode: string) => {
      const { animation, animations, frames } = await run('sprite.setMode', { mode });
      return animations.find(({ name }) => name === animation).frames.map((at) => frames[at]);
    };
    assert.notDeepEqual(await framesIn('still'), await framesIn('floating'));
    const cycle = await framesIn('running');
    assert.ok(new Set(cycle.map(({ x, y }) => `${x},${y}`)).size >= 6);
    assert.deepEqual(Object.keys(cycle[0]).sort(), ['height', 'page', 'width', 'x', 'y']);
  });

  it('pause and play', async () => {
    const { paused } = (await run('getState')).sprite;
    assertHas(await run('sprite.togglePause'), { paused: !paused });
    assertHas(await run('sprite.togglePause'), { paused });
  });

  it('refuse bad arguments by name', () =>
    assertRefused(
      ['sprite.setMode', { mode: 'flying' }, /"mode" must be one of "still", .*not "flying"/],
      ['sprite.setMode', {}, /lacks "mode"/],
      ['sprite.setAnimation', { name: 'moonwalk' }, /moonwalk/],
    ));

  it('ask for a missing argument', () => assertAsks('sprite.setMode', 'sprite.setAnimation'));
});
