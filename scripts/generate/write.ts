// npm run generate: writes what derives from the command table.
import { writeFileSync } from 'node:fs';
import { main } from '../lib/processes.mjs';
import { generatedFiles } from './generatedFiles';

main(async () => {
  for (const { name, path, current, wanted } of await generatedFiles()) {
    if (current !== wanted) writeFileSync(path, wanted);
    console.log(`${name}: ${current === wanted ? 'up to date' : 'written'}`);
  }
});
