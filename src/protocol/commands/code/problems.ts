import { ALWAYS, type CommandSpecs } from '../CommandSpec';

export const PROBLEM_COMMANDS = {
  'code.check': {
    title: 'Code: Check Sprites in the Workspace',
    palette: ALWAYS,
    note: 'Resolves to `{fine, suspect}`, two counts',
  },
} as const satisfies CommandSpecs;
