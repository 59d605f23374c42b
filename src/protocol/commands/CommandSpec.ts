import type { GenericSchema } from 'valibot';

interface MenuItem {
  readonly when: string;
  readonly group: string;
}

/** All that is declared about one command. `npm run generate` writes it to package.json and the docs. */
export interface CommandSpec {
  /** It ends in "…" if the command asks for an argument that it was not given. */
  readonly title: string;
  /** Without one, whatever is passed is ignored. */
  readonly argument?: GenericSchema;
  /** The when clause under which the palette lists it. By default, while its game is open. */
  readonly palette?: string;
  readonly menus?: Readonly<Record<string, MenuItem | readonly MenuItem[]>>;
  readonly icon?: string;
  /** Other names that run it. They are never in the palette. */
  readonly aliases?: readonly string[];
  /** Whether holding its key repeats it, or it takes the keyboard out of the game. */
  readonly keyBehaviour?: 'repeats' | 'leaves';
  /** For docs/commands.md. */
  readonly note?: string;
}

export type CommandSpecs = Readonly<Record<string, CommandSpec>>;

export const ALWAYS = 'true';
export const NEVER = 'false';
