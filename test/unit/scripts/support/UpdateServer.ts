import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { systemTar } from '../../../../scripts/lib/installDesktop.mjs';
import { temporaryFolder } from '../../../../scripts/lib/paths.mjs';
import { run } from '../../../../scripts/lib/processes.mjs';
import { writeStandIn } from './Machine';

/** The executable and the `code` command in each system's archive. */
const layouts = {
  linux: ['VSCode-linux-x64/code', 'VSCode-linux-x64/bin/code'],
  darwin: [
    'Visual Studio Code.app/Contents/MacOS/Code',
    'Visual Studio Code.app/Contents/Resources/app/bin/code',
  ],
  win32: ['Code', 'bin/code'],
};

export type Fault =
  | 'HTTP 500'
  | 'HTTP 500 after the redirect'
  | 'no answer'
  | 'a stall'
  | 'a truncated body'
  | 'a bad checksum'
  | 'no archive'
  | 'another archive';

/** An archive in this system's format, with stand-ins at these paths. */
function pack([app, cli]: string[]): Buffer {
  const folder = temporaryFolder();
  writeStandIn(join(folder, app), 'app');
  writeStandIn(join(folder, cli), 'cli');
  const name = process.platform === 'linux' ? 'code.tar.gz' : 'code.zip';
  run(systemTar(), ['-a', '-cf', name, ...readdirSync(folder)], { cwd: folder });
  return readFileSync(join(folder, name));
}

/** VS Code's update server on loopback: a redirect with a checksum, and then the archive. */
export class UpdateServer {
  requests: string[] = [];
  readonly http = createServer(({ url }, response) => this.answer(url, response));
  private archive: Buffer;
  private otherArchive: Buffer;

  /** One that serves the tests of the enclosing `describe`. */
  static forSuite(): UpdateServer {
    const server = new UpdateServer();
    before(async () => {
      server.archive = pack(layouts[process.platform]);
      server.otherArchive = pack(['other/one', 'other/two']);
      await once(server.http.listen(0, '127.0.0.1'), 'listening');
    });
    beforeEach(() => (server.requests = []));
    after(() => {
      server.http.closeAllConnections();
      server.http.close();
    });
    return server;
  }

  get address(): string {
    return `http://127.0.0.1:${(this.http.address() as AddressInfo).port}`;
  }

  /** An address at which every download goes wrong in this way. */
  addressWith(fault: Fault): string {
    return `${this.address}/with/${encodeURIComponent(fault)}`;
  }

  private answer(url: string, response: ServerResponse): unknown {
    const [, prefix = '', name = '', path] = /^(\/with\/([^/]+))?(.*)$/.exec(url);
    const fault = decodeURIComponent(name) as Fault;
    this.requests.push(path);
    if (fault === 'no answer') return;
    if (fault === 'HTTP 500') return response.writeHead(500).end('Sorry');
    if (path.startsWith('/api/releases/stable')) return response.end('["1.131.0","1.130.2"]');

    let body = fault === 'another archive' ? this.otherArchive : this.archive;
    if (fault === 'no archive') body = Buffer.from('<html>Sign in to use this network</html>');
    if (path !== '/archive') {
      const hash = createHash('sha256').update(fault === 'a bad checksum' ? 'other' : body);
      return response
        .writeHead(302, { location: `${prefix}/archive`, 'x-sha256': hash.digest('hex') })
        .end();
    }
    if (fault === 'HTTP 500 after the redirect') return response.writeHead(500).end('Sorry');
    response.writeHead(200, { 'content-length': body.length });
    const half = body.subarray(0, body.length >> 1);
    if (fault === 'a stall') return response.write(half);
    if (fault === 'a truncated body') return response.write(half, () => response.destroy());
    response.end(body);
  }
}
