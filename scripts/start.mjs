// npm start: opens a clean VS Code with Sidecade beside a file.
import { spawn } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { buildPackage } from './lib/build.mjs';
import { startCodeServer } from './lib/codeServer.mjs';
import { installDependencies } from './lib/dependencies.mjs';
import { root } from './lib/paths.mjs';
import { atExit, main } from './lib/processes.mjs';

const isNotConfig = (path) => !path.endsWith('tsconfig.json');

main(async () => {
  installDependencies();
  const { findVsCode } = await import('./lib/findVsCode.mjs');
  const { createProfile, installExtensions } = await import('./lib/profile.mjs');

  const vsCode = await findVsCode();
  console.log('Building Sidecade');
  const profile = createProfile({ 'editor.minimap.enabled': false });
  installExtensions(vsCode, profile, [buildPackage().vsix, join(root, 'scripts/lib/showcase')]);
  cpSync(join(root, 'src/domain'), profile.workspace, { recursive: true, filter: isNotConfig });
  cpSync(join(root, 'media/mascot.png'), join(profile.workspace, 'mascot.png'));
  const flags = [...profile.flags, '--disable-workspace-trust', profile.workspace];

  if (vsCode.route === 'desktop') {
    const desktop = spawn(vsCode.path, flags, { stdio: 'ignore' });
    atExit(() => desktop.kill());
    console.log('Sidecade is opening in VS Code.');
  } else {
    const { address, password } = await startCodeServer(vsCode.path, profile.home, flags);
    console.log(`Sidecade is running. Open this in a browser:

  Address:  ${address}/
  Password: ${password}
`);
  }
  console.log('Ctrl+C stops it. Its workspace is temporary: files saved there go with it.');
});
