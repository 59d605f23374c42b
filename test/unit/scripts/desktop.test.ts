import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createServer, type AddressInfo, type Socket } from 'node:net';
import { join } from 'node:path';
import { isWindows, lib, Machine, writeStandIn } from './support/Machine';
import { UpdateServer } from './support/UpdateServer';

describe('running desktop VS Code', () => {
  const server = UpdateServer.forSuite();
  let machine: Machine;
  let executable: string;
  beforeEach(() => {
    machine = new Machine(server.address);
    executable = writeStandIn(join(machine.bin, 'Code'), 'app');
  });

  function assertOnItsOwn({ env }: { env: Record<string, string> }) {
    assert.equal(env.ELECTRON_RUN_AS_NODE, undefined);
    assert.equal(env.VSCODE_IPC_HOOK_CLI, undefined);
    assert.equal(env.DONT_PROMPT_WSL_INSTALL, '1');
  }

  function open(behaviour: string, variables = {}) {
    const flags = [`--user-data-dir=${join(machine.temp, 'data')}`];
    const args = JSON.stringify([executable, flags, join(machine.temp, 'opened')]);
    return machine.evaluate(
      `const { openDesktop } = await import(${lib('desktop.mjs')});
      process.stdin.on('data', () => process.emit('SIGINT')).unref();
      await openDesktop(...${args}, () => console.log('It is open.'));`,
      { STAND_IN_BEHAVIOUR: behaviour, ...variables },
    );
  }

  it('npm start installs and starts it, and reports an exit straight away', async () => {
    const { code, output } = await machine.start(['scripts/start.mjs'], {
      STAND_IN_BEHAVIOUR: 'exits',
    }).result;
    assert.match(output, /exit code 3 before it opened a window\. It printed:\s+Missing X server/);
    assert.doesNotMatch(output, /is open/);
    assert.equal(code, 1);

    const [app] = machine.calls('app');
    const install = machine.calls('cli').at(-1);
    const workspace = app.args.find((arg) => !arg.startsWith('--'));
    assert.match(workspace, /t p.sidecade-\w+.workspace$/);
    assert.equal(app.args.includes('--no-sandbox'), process.platform === 'linux');
    for (const call of [app, install]) {
      assert.ok(call.args.includes(`--user-data-dir=${join(workspace, '../data')}`));
      assert.ok(call.args.includes(`--extensions-dir=${join(workspace, '../extensions')}`));
      assertOnItsOwn(call);
    }
    assert.match(install.args.at(-1), /^--install-extension=.*t p.*\.vsix$/);
    assert.deepEqual(readdirSync(machine.temp), []);
  }).timeout(120_000);

  it('npm test installs and starts it, and fails on an exit straight away', async () => {
    const { code, output } = await machine.start(['scripts/test.mjs', 'extension'], {
      SIDECADE_ENVIRONMENT: 'node',
      STAND_IN_BEHAVIOUR: 'exits',
    }).result;
    assert.match(output, /Missing X server[^]*0 passed, 1 failed/);
    assert.equal(code, 1);
    const [app] = machine.calls('app');
    assert.match(app.args[0], /t p.sidecade-\w+.workspace$/);
    assertOnItsOwn(app);
  }).timeout(120_000);

  it('counts exit code 0 before any window as a failure', async () => {
    const { code, output } = await open('exits quietly').result;
    assert.match(output, /exit code 0 before it opened a window\. It printed nothing\./);
    assert.equal(code, 1);
  });

  it('reports a crash after the window opened', async () => {
    const { code, output } = await open('crashes later').result;
    assert.match(output, /ended with exit code 5\. It printed:\s+The renderer is gone/);
    assert.equal(code, 1);
  });

  it('ends without complaint when the user closes the window', async () => {
    const { code, output } = await open('is closed').result;
    assert.doesNotMatch(output, /ended/);
    assert.equal(code, 0);
  });

  it('says when it is open, and ends all its processes on Ctrl+C', async () => {
    const listener = createServer();
    await once(listener.listen(0, '127.0.0.1'), 'listening');
    const { port } = listener.address() as AddressInfo;
    const { child, result } = open('stays open', { STAND_IN_PORT: String(port) });
    const [[helper]] = await Promise.all([
      once(listener, 'connection'),
      once(child.stdout, 'data'),
    ]);
    listener.close();
    // On Windows, a killed process resets its connections.
    const helperEnded = new Promise((resolve) =>
      (helper as Socket).on('error', resolve).on('close', resolve).resume(),
    );
    // Windows cannot send a signal to one process, so the script raises it itself.
    child.stdin.write('stop');
    assert.deepEqual(await result, { code: 130, output: 'It is open.\n' });
    await helperEnded;
  });

  for (const platform of new Set([process.platform, 'win32'])) {
    it(`gives the extension tests whole paths and only their own profile on ${platform}`, async () => {
      const path = (name: string) => join(machine.temp, `${name} & (co)`);
      const profile = [`--user-data-dir=${path('data')}`, `--extensions-dir=${path('extensions')}`];
      const options = {
        vscodeExecutablePath: executable,
        extensionDevelopmentPath: path('extension'),
        extensionTestsPath: path('suite'),
        launchArgs: [path('workspace'), ...profile],
      };
      // Told that this is Windows, runTests uses ComSpec, and sh reads double quotes as cmd does.
      const { code, output } = await machine.evaluate(
        `const { runTests } = await import('@vscode/test-electron');
        const { desktopTestOptions } = await import(${lib('desktop.mjs')});
        Object.defineProperty(process, 'platform', { value: '${platform}' });
        await runTests(desktopTestOptions(${JSON.stringify(options)}));`,
        isWindows ? {} : { comspec: '/bin/sh' },
      ).result;
      assert.equal(code, 0, output);
      const [app] = machine.calls('app');
      assert.deepEqual(
        app.args.filter((arg) => !/^--[\w-]+$/.test(arg)),
        [
          ...options.launchArgs,
          `--extensionTestsPath=${path('suite')}`,
          `--extensionDevelopmentPath=${path('extension')}`,
        ],
      );
      assertOnItsOwn(app);
    });
  }
});
