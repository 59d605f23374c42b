import assert from 'node:assert/strict';
import { withTables } from '../../../scripts/generate/commandsPage';
import { generatedFiles } from '../../../scripts/generate/generatedFiles';
import { withCommands } from '../../../scripts/generate/manifest';
import { MODES } from '../../../src/domain/sprite/mode';
import { DEFAULT_CONTROLS } from '../../../src/host/input/defaultControls';
import { ALWAYS } from '../../../src/protocol/commands/CommandSpec';
import { COMMANDS, idsOf, readArgument, SECTIONS } from '../../../src/protocol/commands/table';
import { modeCommandName } from '../../../src/protocol/sprite';

describe('The command table', () => {
  it('is what package.json and docs/commands.md say', async () => {
    for (const { name, current, wanted } of await generatedFiles()) {
      assert.ok(current === wanted, `${name} is stale. Run: npm run generate`);
    }
  });

  it('declares each id once', () => {
    const ids = Object.values(SECTIONS).flatMap((specs) =>
      Object.entries(specs).flatMap(([name, spec]) => idsOf(name, spec)),
    );
    assert.equal(new Set(ids).size, ids.length);
  });

  it('puts every mode in the palette', () => {
    for (const mode of MODES) assert.equal(COMMANDS[modeCommandName(mode)].palette, ALWAYS);
  });

  it('gives no default key or button two meanings in one game', () => {
    for (const rows of Object.values(DEFAULT_CONTROLS)) {
      const inputs = rows.flatMap(([, keys, button]) => [...keys, ...(button ? [button] : [])]);
      assert.deepEqual([...new Set(inputs)], inputs);
    }
  });

  it('gives a command, its alias and its argument to the manifest and the docs', () => {
    const { argument } = COMMANDS['sprite.pickFrame'];
    const specs = { 'dots.hop': { title: 'Hop', argument, aliases: ['dots.skip'] } };
    const { contributes } = withCommands({ contributes: { configuration: {} } }, specs);
    assert.deepEqual(contributes.menus.commandPalette, [
      { command: 'sidecade.dots.hop', when: 'sidecade.dotsOpen' },
      { command: 'sidecade.dots.skip', when: 'false' },
    ]);
    const { keys } =
      contributes.configuration.properties['sidecade.controls'].additionalProperties.properties;
    assert.deepEqual(keys.additionalProperties.anyOf[0].enum, [
      'sidecade.dots.hop',
      'sidecade.dots.skip',
    ]);
    const page = withTables('<!-- generated: dots -->old<!-- end -->', { dots: specs });
    const row =
      '| `dots.hop`, `dots.skip` | A `Uri`, or `{path?, frame, style?: "toggle" \\| "range" \\| "again", from?}` |';
    assert.ok(page.includes(row) && !page.includes('old'), page);
  });

  for (const [name, given, message] of [
    ['dots.move', { dx: 1 }, 'The input to Move By lacks "dy".'],
    ['dots.move', { dx: '1', dy: 0 }, 'For Move By, "dx" must be a whole number, not "1".'],
    ['dots.move', { dx: 1, dy: 0.5 }, 'For Move By, "dy" must be a whole number, not 0.5.'],
    [
      'dots.move',
      { dx: 1, dy: 0, dz: 0 },
      'The input to Move By has an unknown field "dz"; it takes an object with dx, dy.',
    ],
    ['dots.move', [1, 0], 'The input to Move By must be an object with dx, dy, not a list.'],
    ['dots.move', 'up', 'The input to Move By must be an object with dx, dy, not "up".'],
    [
      'sprite.setGrid',
      { width: 8, height: 0 },
      'For Set Grid, "height" must be a whole number from 1 to 16384, not 0.',
    ],
    [
      'sprite.setBackground',
      { colours: ['green'] },
      'For Set Background Colours, each of "colours" must be a colour such as "#00ff00", not "green".',
    ],
    ['sprite.openSheet', { path: ' ' }, `For Open Sheet, "path" must be a file's path, not " ".`],
  ] as const) {
    it(`names what is wrong with ${JSON.stringify(given)}`, () => {
      assert.throws(() => readArgument(name, given), { message });
    });
  }
});
