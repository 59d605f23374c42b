// One step of `npm test`, in a process of its own since @vscode/test-electron prints as it goes.
import { writeFileSync } from 'node:fs';
import { runInVsCode } from './extensionTests.mjs';
import { main } from './processes.mjs';

main(async () => {
  const counts = await runInVsCode(...JSON.parse(process.argv[2]));
  writeFileSync(process.env.SIDECADE_COUNTS, JSON.stringify(counts));
});
