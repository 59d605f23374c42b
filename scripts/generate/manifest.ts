import { BUTTONS } from '../../src/domain/input/buttons';
import { ALWAYS, NEVER, type CommandSpecs } from '../../src/protocol/commands/CommandSpec';
import { idsOf } from '../../src/protocol/commands/table';
import { GAMES } from '../../src/protocol/games';

/**
 * Not `plaintext`, `json` or `jsonc`, which VS Code asks for with nothing open: as it starts, it
 * reads JSON of its own, such as chatLanguageModels.json.
 */
const LANGUAGES =
  `csharp javascript javascriptreact typescript typescriptreact python lua java c cpp
  gdscript gdscene gdresource css scss less xml yaml csv tsv`.split(/\s+/);

/**
 * No activation event depends on a setting, and `onStartupFinished` would start Sidecade for everyone.
 * So after a restart the companion comes with the first source file, in these languages too.
 */
const COMPANION_LANGUAGES =
  `go rust php ruby swift kotlin dart scala fsharp vb objective-c r julia perl elixir haskell
  clojure zig groovy shellscript powershell sql html vue svelte`.split(/\s+/);

/** The manifest, with all that comes from the command table made anew. */
export function withCommands(manifest, specs: CommandSpecs) {
  const commands = [];
  const menus: Record<string, object[]> = { commandPalette: [] };
  for (const [name, spec] of Object.entries(specs)) {
    const [id, ...aliases] = idsOf(name, spec);
    const { title, icon, palette = `sidecade.${name.split('.')[0]}Open` } = spec;
    for (const command of [id, ...aliases]) {
      commands.push({ command, title, category: 'Sidecade', icon });
      const when = command === id ? palette : NEVER;
      if (when !== ALWAYS) menus.commandPalette.push({ command, when });
    }
    for (const [menu, items] of Object.entries(spec.menus ?? {})) {
      (menus[menu] ??= []).push(...[items].flat().map((item) => ({ command: id, ...item })));
    }
  }
  const { configuration } = manifest.contributes;
  const controls = controlsSetting(commands.map(({ command }) => command));
  return {
    ...manifest,
    activationEvents: [
      ...GAMES.map((game) => `onWebviewPanel:sidecade.${game}`),
      ...[...LANGUAGES, ...COMPANION_LANGUAGES].map((language) => `onLanguage:${language}`),
    ],
    contributes: {
      ...manifest.contributes,
      commands,
      menus,
      configuration: {
        ...configuration,
        properties: { ...configuration.properties, 'sidecade.controls': controls },
      },
    },
  };
}

/** VS Code allows no `$ref` in a setting's schema, so the list of ids is written out each time. */
function controlsSetting(ids: string[]) {
  const command = { type: 'string', enum: ids };
  const binding = {
    anyOf: [
      command,
      { type: 'null' },
      {
        type: 'object',
        required: ['command'],
        additionalProperties: false,
        properties: { command, args: { description: "The command's argument." } },
      },
    ],
  };
  return {
    type: 'object',
    default: {},
    markdownDescription:
      'Keys and gamepad buttons for each game, laid over the defaults. Give a Sidecade command, `{ "command": …, "args": … }`, or `null` to free a key for keybindings.json.',
    propertyNames: { enum: GAMES },
    additionalProperties: {
      type: 'object',
      additionalProperties: false,
      properties: {
        keys: {
          type: 'object',
          description: 'A key is one character, or a name such as arrowup, enter, space or escape.',
          additionalProperties: binding,
        },
        buttons: {
          type: 'object',
          description: 'Up, Down, Left and Right are the d-pad and the left stick.',
          propertyNames: { enum: BUTTONS },
          additionalProperties: binding,
        },
      },
    },
  };
}
