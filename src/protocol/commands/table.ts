import type * as v from 'valibot';
import { check } from '../schemas';
import { ARCADE_COMMANDS } from './arcade';
import { FINDING_COMMANDS } from './code/finding';
import { PICTURE_COMMANDS } from './code/pictures';
import { PROBLEM_COMMANDS } from './code/problems';
import { WRITING_COMMANDS } from './code/writing';
import type { CommandSpec } from './CommandSpec';
import { COMPANION_COMMANDS } from './companion';
import { DOTS_COMMANDS } from './dots';
import { DOCUMENT_COMMANDS, EDITING_COMMANDS, SPRITE_ALIASES } from './sheet';
import { MODE_COMMANDS, PLAYBACK_COMMANDS, STAGE_COMMANDS } from './sprite';
import { TERMINAL_COMMANDS, TIC_TAC_TOE_COMMANDS } from './ticTacToe';

/** Every command, by its id without the prefix `sidecade.`, in the sections of docs/commands.md. */
export const SECTIONS = {
  arcade: ARCADE_COMMANDS,
  dots: DOTS_COMMANDS,
  ticTacToe: { ...TIC_TAC_TOE_COMMANDS, ...TERMINAL_COMMANDS },
  sprite: { ...MODE_COMMANDS, ...PLAYBACK_COMMANDS, ...STAGE_COMMANDS },
  companion: COMPANION_COMMANDS,
  sheet: { ...DOCUMENT_COMMANDS, ...EDITING_COMMANDS },
  code: { ...FINDING_COMMANDS, ...PICTURE_COMMANDS, ...PROBLEM_COMMANDS, ...WRITING_COMMANDS },
  spriteAliases: SPRITE_ALIASES,
};

type AllOf<Union> = (Union extends unknown ? (each: Union) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never;
type Table = AllOf<(typeof SECTIONS)[keyof typeof SECTIONS]>;

export type CommandName = keyof Table;

/** What a caller passes to the command. */
export type InputOf<Name extends CommandName> = Table[Name] extends {
  argument: infer Schema extends v.GenericSchema;
}
  ? v.InferInput<Schema>
  : undefined;

/** What the command gets, once that has been checked and its defaults filled in. */
export type ArgumentOf<Name extends CommandName> = Table[Name] extends {
  argument: infer Schema extends v.GenericSchema;
}
  ? v.InferOutput<Schema>
  : undefined;

/** A release leaves out the fields that only `npm run generate` reads. */
export const COMMANDS = Object.assign({}, ...Object.values(SECTIONS)) as Readonly<
  Record<CommandName, Omit<CommandSpec, 'palette' | 'menus' | 'icon' | 'note'>>
>;

/** The ids under which VS Code knows a command: its own, and then those of its aliases. */
export function idsOf(name: string, { aliases = [] }: CommandSpec): string[] {
  return [name, ...aliases].map((each) => `sidecade.${each}`);
}

const NAMES = Object.keys(COMMANDS) as CommandName[];
const BY_ID = new Map(NAMES.flatMap((name) => idsOf(name, COMMANDS[name]).map((id) => [id, name])));

export function commandWithId(id: string): CommandName | undefined {
  return BY_ID.get(id);
}

/** "Move By", of "Dots: Move By…". */
export function shortTitleOf(name: CommandName): string {
  return COMMANDS[name].title.replace(/^.*: |…$/g, '');
}

/** Checks what a command was given, and throws an error that names the command and the cause. */
export function readArgument<Name extends CommandName>(
  name: Name,
  given: unknown,
): ArgumentOf<Name> {
  const { argument } = COMMANDS[name];
  const title = shortTitleOf(name);
  return (argument &&
    check(argument, given ?? {}, `The input to ${title}`, `For ${title},`)) as ArgumentOf<Name>;
}
