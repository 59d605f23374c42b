import * as v from 'valibot';
import { BUTTONS, type Button } from '../../domain/input/buttons';
import { isBindableKey, keyName } from '../../domain/input/keys';
import { causeOf, plainLine } from '../../domain/text';
import {
  COMMANDS,
  commandWithId,
  shortTitleOf,
  type CommandName,
} from '../../protocol/commands/table';
import { GAMES, type GameName } from '../../protocol/games';
import type { Binding, Controls } from '../../protocol/messages';
import { check, fields, text } from '../../protocol/schemas';
import { DEFAULT_CONTROLS } from './defaultControls';

const bindingSchema = fields({ command: text, args: v.optional(v.unknown()) });

export interface MergedControls {
  readonly controls: Record<GameName, Controls>;
  /** One sentence for each entry that was refused. The other entries still apply. */
  readonly problems: string[];
}

/** Lays the `sidecade.controls` setting over the defaults. */
export function mergeControls(setting: unknown): MergedControls {
  const problems: string[] = [];
  const maps = new Map(GAMES.map((game) => [game, defaultsOf(game)]));

  const eachEntry = (
    value: unknown,
    path: string,
    visit: (name: string, value: unknown, path: string) => void,
  ): void => {
    if (typeof value !== 'object' || value === null || Array.isArray(value)) {
      problems.push(`${path} must be an object.`);
      return;
    }
    for (const [name, entry] of Object.entries(value)) {
      try {
        visit(name, entry, `${path}.${plainLine(name, 40)}`);
      } catch (error) {
        problems.push(causeOf(error));
      }
    }
  };

  eachEntry(setting ?? {}, 'sidecade.controls', (game, devices, gamePath) => {
    const map = maps.get(game as GameName);
    if (!map) throw new Error(`${gamePath} is no game; use ${GAMES.join(', ')}.`);
    eachEntry(devices, gamePath, (device, bindings, devicePath) => {
      if (device !== 'keys' && device !== 'buttons') {
        throw new Error(`${devicePath} is unknown; use keys or buttons.`);
      }
      eachEntry(bindings, devicePath, (name, value, path) => {
        const input = device === 'keys' ? readKey(name, path) : readButton(name, path);
        if (value === null) map[device].delete(input);
        else map[device].set(input, readBinding(value, path));
      });
    });
  });

  const controls = Object.fromEntries(
    [...maps].map(([game, { keys, buttons }]) => [
      game,
      { keys: [...keys], buttons: [...buttons] },
    ]),
  );
  return { controls: controls as unknown as Record<GameName, Controls>, problems };
}

function readKey(name: string, path: string): string {
  if (isBindableKey(name)) return keyName(name);
  throw new Error(
    `${path} is not one key, such as "x" or "enter". Combinations belong in keybindings.json.`,
  );
}

function readButton(name: string, path: string): Button {
  const button = BUTTONS.find((known) => known.toLowerCase() === name.toLowerCase());
  if (!button) throw new Error(`${path} is no button; use ${BUTTONS.join(', ')}.`);
  return button;
}

function readBinding(value: unknown, path: string): Binding {
  const { command, args } =
    typeof value === 'string'
      ? { command: value, args: undefined }
      : check(bindingSchema, value, path);
  const name = commandWithId(command);
  if (name) return { ...bindingFor(name, args), title: shortTitleOf(name) };
  throw new Error(`${path}: "${plainLine(command, 60)}" is not one of Sidecade's commands.`);
}

function defaultsOf(game: GameName): Record<'keys' | 'buttons', Map<string, Binding>> {
  const map = { keys: new Map<string, Binding>(), buttons: new Map<string, Binding>() };
  for (const [name, keys, button, args] of DEFAULT_CONTROLS[game]) {
    for (const key of keys) map.keys.set(key, bindingFor(name, args));
    if (button) map.buttons.set(button, bindingFor(name, args));
  }
  return map;
}

function bindingFor(name: CommandName, args: unknown): Binding {
  const { title, keyBehaviour } = COMMANDS[name];
  const asks = title.endsWith('…') && args === undefined;
  return { command: `sidecade.${name}`, args, keyBehaviour: asks ? 'asks' : keyBehaviour };
}
