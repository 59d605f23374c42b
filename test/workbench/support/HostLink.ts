import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type AddressInfo, type Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { eventually } from './eventually';

interface Call {
  socket: Socket;
  resolve(result: unknown): void;
  reject(error: Error): void;
}

/** The line to the driver extension in the newest extension host: JSON lines over loopback. */
export class HostLink {
  private readonly secret = randomUUID();
  private readonly server = createServer({ noDelay: true }, (socket) => this.accept(socket));
  private readonly calls = new Map<number, Call>();
  private host?: { socket: Socket; pid: number };
  private lastId = 0;
  /** Set while another window is open, whose host must not take the line over. */
  keepsHost = false;

  constructor(private readonly onUnhandled: (stack: string) => void) {}

  get pid(): number | undefined {
    return this.host?.pid;
  }

  /** Resolves to the environment variables that tell the driver where to call. */
  async listen(): Promise<Record<string, string>> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    const { port } = this.server.address() as AddressInfo;
    return { SIDECADE_DRIVER: JSON.stringify({ port, secret: this.secret }) };
  }

  async waitForHost(otherThan?: number): Promise<void> {
    await eventually(() => {
      if (!this.host || this.pid === otherThan) throw new Error('No extension host started.');
    }, 120_000);
  }

  async waitForOtherHost(): Promise<void> {
    await once(this.server, 'connection', { signal: AbortSignal.timeout(120_000) });
  }

  async call(source: string, argument: unknown): Promise<unknown> {
    await this.waitForHost();
    const { socket } = this.host;
    const id = ++this.lastId;
    socket.write(`${JSON.stringify({ id, source, argument })}\n`);
    try {
      return await new Promise((resolve, reject) =>
        this.calls.set(id, { socket, resolve, reject }),
      );
    } catch (error) {
      // A new error, so that its stack names the test's line.
      throw new Error(error.message);
    } finally {
      this.calls.delete(id);
    }
  }

  close(): void {
    this.host?.socket.destroy();
    this.server.close();
  }

  private accept(socket: Socket): void {
    const lines = createInterface({ input: socket });
    lines.on('error', () => socket.destroy());
    lines.once('line', (greeting) => {
      if (!greeting.includes(this.secret)) return socket.destroy();
      if (!this.keepsHost) this.host = { socket, pid: JSON.parse(greeting).pid };
      lines.on('line', (line) => this.receive(line));
    });
    socket.on('close', () => {
      if (this.host?.socket === socket) this.host = undefined;
      for (const call of this.calls.values()) {
        if (call.socket === socket) call.reject(new Error('The extension host ended.'));
      }
    });
  }

  private receive(line: string): void {
    const { id, result, error, unhandled } = JSON.parse(line);
    if (unhandled !== undefined) this.onUnhandled(unhandled);
    else if (error !== undefined) this.calls.get(id)?.reject(new Error(error));
    else this.calls.get(id)?.resolve(result);
  }
}
