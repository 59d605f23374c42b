import assert from 'node:assert/strict';
import { distinctiveWords } from '../../../../../src/sheet/code/find/names';

describe('the words that tell images apart', () => {
  it('are split at digits and after an abbreviation, without the common ones', () => {
    assert.deepEqual(distinctiveWords('HUDSpriteSheet'), ['hud']);
    assert.deepEqual(distinctiveWords('NPCs'), ['npc']);
    assert.deepEqual(distinctiveWords('enemiesTexture2'), ['enemy', '2']);
  });
});
