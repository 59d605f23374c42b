// npm start: opens a clean VS Code with Sidecade beside a file.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { buildPackage } from './lib/build.mjs';
import { startCodeServer } from './lib/codeServer.mjs';
import { installDependencies } from './lib/dependencies.mjs';
import { openDesktop } from './lib/desktop.mjs';
import { root } from './lib/paths.mjs';
import { main } from './lib/processes.mjs';

const howToStop = 'Ctrl+C stops it. Its workspace is temporary: files saved there go with it.';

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
    console.log('Starting VS Code');
    // The showcase extension writes this file.
    await openDesktop(vsCode.path, flags, join(profile.home, 'opened'), () =>
      console.log(`Sidecade is open in VS Code.\n${howToStop}`),
    );
  } else {
    const { address, password } = await startCodeServer(vsCode.path, profile.home, flags);
    console.log(`Sidecade is running. Open this in a browser:

  Address:  ${address}/
  Password: ${password}

${howToStop}`);
  }
});
