import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { archiveName, desktopPrograms } from '../../../scripts/lib/installDesktop.mjs';
import { isWindows, lib, Machine } from './support/Machine';
import { UpdateServer, type Fault } from './support/UpdateServer';

interface Result {
  code: number;
  output: string;
}

describe('finding a VS Code on a new machine', () => {
  const server = UpdateServer.forSuite();
  const installed = `vscode-${archiveName()}-1.114.0`;
  const script = `const { findVsCode } = await import(${lib('findVsCode.mjs')});
    console.log('Route:', (await findVsCode()).route);`;
  let machine: Machine;
  beforeEach(() => (machine = new Machine(server.address)));

  const find = (variables = {}) => machine.evaluate(script, variables).result;

  async function assertFindsDesktop(variables = {}) {
    const { code, output } = await find(variables);
    assert.match(output, /Route: desktop/);
    assert.equal(code, 0);
  }

  /** Windows has no code-server, so there the cause is the last word. */
  function assertFellBack({ code, output }: Result, cause: RegExp) {
    assert.match(output, cause);
    assert.doesNotMatch(output, /^\s+at /m, 'a stack trace');
    assert.equal(/Using code-server instead\.[^]*Route: server/.test(output), !isWindows);
    assert.equal(code, isWindows ? 1 : 0);
  }

  it('downloads it once, into a home that has no .cache', async () => {
    await assertFindsDesktop();
    await assertFindsDesktop();
    assert.deepEqual(server.requests, [`/1.114.0/${archiveName()}/stable`, '/archive']);
    assert.deepEqual(machine.cached(), [installed]);
    assert.deepEqual(readdirSync(machine.temp), []);
  });

  it('lets two runs download it at the same time', async () => {
    await Promise.all([assertFindsDesktop(), assertFindsDesktop()]);
    assert.deepEqual(machine.cached(), [installed]);
  });

  it('keeps "stable" under its number, so that a newer one is noticed', async () => {
    await assertFindsDesktop({ SIDECADE_VSCODE_VERSION: 'stable' });
    assert.deepEqual(machine.cached(), [`vscode-${archiveName()}-1.131.0`]);
  });

  const causes: Record<Fault, RegExp> = {
    'HTTP 500': /could not be downloaded: 127\.0\.0\.1:\d+ answered HTTP 500/,
    'HTTP 500 after the redirect': /could not be downloaded: .* answered HTTP 500/,
    'no answer': /could not be downloaded: the server sent nothing for 0\.5 s/,
    'a stall': /could not be downloaded: the server sent nothing for 0\.5 s/,
    'a truncated body': /could not be downloaded: the connection closed before the end/,
    'a bad checksum': /could not be downloaded: the file does not match its checksum/,
    'no archive': /could not be downloaded: the file could not be unpacked/,
    'another archive': /could not be downloaded: the archive holds no VS Code/,
  };
  describe('names the cause, falls back and keeps nothing', () => {
    const runs = new Map<string, { machine: Machine; result: Promise<Result> }>();
    // All at once, since some of them only wait.
    before(() => {
      for (const fault of Object.keys(causes) as Fault[]) {
        const machine = new Machine(server.addressWith(fault));
        const waits = fault === 'no answer' || fault === 'a stall';
        const { result } = machine.evaluate(
          script,
          waits ? { SIDECADE_DOWNLOAD_TIMEOUT: '0.5' } : {},
        );
        runs.set(fault, { machine, result });
      }
    });
    for (const [fault, cause] of Object.entries(causes)) {
      it(`after ${fault}`, async () => {
        const { machine, result } = runs.get(fault);
        assertFellBack(await result, cause);
        assert.deepEqual(machine.cached(), isWindows ? [] : ['code-server-4.114.0']);
      });
    }
  });

  it('fails with the cause when the desktop route is forced', async () => {
    const { code, output } = await find({
      SIDECADE_VSCODE: 'desktop',
      SIDECADE_VSCODE_MIRROR: server.addressWith('HTTP 500'),
    });
    assert.match(output, causes['HTTP 500']);
    assert.equal(code, 1);
    assert.deepEqual(machine.calls('micromamba'), []);
  });

  it('falls back when the download lacks a library, as in a new WSL', async () => {
    const result = await find({ STAND_IN_BEHAVIOUR: 'lacks a library' });
    assertFellBack(result, /does not run here: .*exit code 127\.\s+libnss3\.so/);
  });

  it('downloads afresh after a run that was killed, or a copy that lost its executable', async () => {
    const { child, result } = machine.evaluate(script, {
      SIDECADE_VSCODE_MIRROR: server.addressWith('a stall'),
    });
    while (!server.requests.includes('/archive')) await once(server.http, 'request');
    child.kill('SIGKILL');
    await result;
    await assertFindsDesktop();

    rmSync(desktopPrograms(join(machine.cache, installed)).path);
    await assertFindsDesktop();
    assert.equal(server.requests.filter((path) => path === '/archive').length, 3);
  });

  it("goes through npm's proxy, and reports its refusal", async () => {
    const proxy = createServer().on('connect', (_request, socket) =>
      socket.end('HTTP/1.1 403 Forbidden\r\n\r\n'),
    );
    await once(proxy.listen(0, '127.0.0.1'), 'listening');
    const npm_config_proxy = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
    const result = await find({ npm_config_proxy }).finally(() => proxy.close());
    assertFellBack(result, /could not be downloaded: Proxy response \(403\)/);
    assert.deepEqual(server.requests, []);
  });

  it('installs code-server afresh after an interrupted install, and then keeps it', async () => {
    const install = `(await import(${lib('installCodeServer.mjs')})).installCodeServer('4.114.0');`;
    const first = await machine.evaluate(install, { STAND_IN_BEHAVIOUR: 'is interrupted' }).result;
    assert.match(first.output, /No space left on device/);
    assert.equal(first.code, 1);
    assert.equal((await machine.evaluate(install + install).result).code, 0);
    assert.equal(machine.calls('micromamba').length, 2);
  });
});
