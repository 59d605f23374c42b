import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { COMMANDS, SECTIONS } from '../../src/protocol/commands/table';
import { root } from '../lib/paths.mjs';
import { withTables } from './commandsPage';
import { withCommands } from './manifest';

const MAKERS: Record<string, (current: string) => string> = {
  'package.json': (json) => JSON.stringify(withCommands(JSON.parse(json), COMMANDS), undefined, 2),
  'docs/commands.md': (page) => withTables(page, SECTIONS),
};

/** Each file that derives from the command table, as it is and as it should be. */
export function generatedFiles() {
  return Promise.all(
    Object.entries(MAKERS).map(async ([name, make]) => {
      const path = join(root, name);
      const current = readFileSync(path, 'utf8');
      const wanted = await format(make(current), {
        ...(await resolveConfig(path)),
        filepath: path,
      });
      return { name, path, current, wanted };
    }),
  );
}
