import type { HostMessage, PageMessage } from '../../protocol/messages';
import type { SheetJob, SheetReading } from '../../protocol/sprite';
import { Cancelled } from '../interruptions';
import type { GameWebview } from '../panels/GameWebview';

/** A webview could not decode, slice or encode an image. */
export class ImageJobFailed extends Error {}

interface Request {
  readonly message: HostMessage;
  readonly settle: (answer: SheetReading | Uint8Array | Error) => void;
}

/** How often to check that a webview is still visible, and so can answer. */
const VISIBILITY_CHECK_MS = 2000;

/** Has the webviews decode and encode images, which needs a browser. The first answer is used. */
export class ImageJobs {
  private lastId = 0;
  private readonly unanswered = new Map<number, Request>();

  constructor(private readonly visibleWebviews: () => GameWebview[]) {}

  async read(wanted: Omit<SheetJob, 'id'>): Promise<{ job: SheetJob; reading: SheetReading }> {
    const job = { ...wanted, id: ++this.lastId };
    return { job, reading: await this.ask<SheetReading>(job.id, { type: 'readSheet', job }) };
  }

  encodePng(job: number, page: number): Promise<Uint8Array> {
    const id = ++this.lastId;
    return this.ask(id, { type: 'encodePng', id, job, page });
  }

  getPending(): number[] {
    return [...this.unanswered.keys()];
  }

  /** A webview that was loading or hidden has missed the requests. */
  resendTo(webview: GameWebview): void {
    for (const { message } of this.unanswered.values()) webview.post(message);
  }

  receive(message: PageMessage): void {
    if (message.type === 'sheetRead') this.settle(message.id, message.reading);
    else if (message.type === 'pngEncoded') this.settle(message.id, message.bytes);
    else if (message.type === 'failed') this.settle(message.id, new ImageJobFailed(message.cause));
  }

  cancel(): void {
    for (const id of this.getPending()) this.settle(id, new Cancelled());
  }

  private ask<T>(id: number, message: HostMessage): Promise<T> {
    return new Promise((resolve, reject) => {
      const watch = setInterval(() => {
        if (this.visibleWebviews().length > 0) return;
        this.settle(id, new Error('The Sprite panel was hidden before it had read the sheet.'));
      }, VISIBILITY_CHECK_MS);
      const settle: Request['settle'] = (answer) => {
        clearInterval(watch);
        if (answer instanceof Error) reject(answer);
        else resolve(answer as T);
      };
      this.unanswered.set(id, { message, settle });
      for (const webview of this.visibleWebviews()) if (webview.hasLoaded) webview.post(message);
    });
  }

  private settle(id: number, answer: SheetReading | Uint8Array | Error): void {
    this.unanswered.get(id)?.settle(answer);
    this.unanswered.delete(id);
  }
}
