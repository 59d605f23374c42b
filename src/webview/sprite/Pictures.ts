import mascotPng from '../../../media/mascot.png';
import type { SheetJob, SheetView, SpriteView } from '../../protocol/sprite';
import { post } from '../page/host';
import { describeFailure, IMAGE_FAILED } from './worker/describeFailure';
import type { WorkerAnswer } from './worker/main';
import workerSource from './worker/main?worker';

interface Entry {
  readonly job: SheetJob;
  readonly done: Promise<void>;
  pictures?: ImageBitmap[];
}

/** The decoded images: the mascot's, and those of each job that the host may yet show. */
export class Pictures {
  private mascot: ImageBitmap[] | undefined;
  private readonly entries = new Map<number, Entry>();

  constructor(private readonly onDecoded: () => void) {
    void createImageBitmap(new Blob([mascotPng])).then((picture) => {
      this.mascot = [picture];
      onDecoded();
    });
  }

  /** Frees the pictures that this view does not need. */
  freeUnused({ sheet, pendingJobs = [] }: SpriteView): void {
    for (const [id, { pictures }] of this.entries) {
      if (id === sheet?.job || pendingJobs.includes(id)) continue;
      pictures?.forEach((picture) => picture.close());
      this.entries.delete(id);
    }
  }

  /** The pages to draw now, or undefined while they are being decoded. */
  of(sheet: SheetView | undefined): readonly ImageBitmap[] | undefined {
    return sheet ? this.entries.get(sheet.job ?? 0)?.pictures : this.mascot;
  }

  /** The pages as they are in their files, with the background not removed. */
  originals(job: number): Promise<ImageBitmap[]> {
    const images = this.entries.get(job)?.job.images ?? [];
    return Promise.all(
      images.map(({ bytes }) =>
        createImageBitmap(new Blob([bytes as Uint8Array<ArrayBuffer>]), {
          colorSpaceConversion: 'none',
        }),
      ),
    );
  }

  read(job: SheetJob): void {
    const { id } = job;
    if (this.entries.has(id)) return;
    const done = askWorker(job).then((answer) => {
      const entry = this.entries.get(id);
      if ('cause' in answer) {
        this.entries.delete(id);
        return post({ type: 'failed', id, cause: answer.cause });
      }
      if (!entry) return answer.pictures.forEach((picture) => picture.close());
      entry.pictures = answer.pictures;
      post({ type: 'sheetRead', id, reading: answer.reading });
      this.onDecoded();
    });
    this.entries.set(id, { job, done });
  }

  async encodePng(id: number, job: number, page: number): Promise<void> {
    try {
      await this.entries.get(job)?.done;
      const picture = this.entries.get(job)?.pictures?.[page];
      if (!picture) throw new Error('The sheet changed while it was being saved. Try again.');
      const canvas = new OffscreenCanvas(picture.width, picture.height);
      canvas.getContext('2d')?.drawImage(picture, 0, 0);
      const png = await canvas.convertToBlob({ type: 'image/png' });
      post({ type: 'pngEncoded', id, bytes: new Uint8Array(await png.arrayBuffer()) });
    } catch (error) {
      post({ type: 'failed', id, cause: describeFailure(error) });
    }
  }
}

/** A worker lives for one job, so an idle webview has none. */
function askWorker(job: SheetJob): Promise<WorkerAnswer> {
  const address = URL.createObjectURL(new Blob([workerSource], { type: 'text/javascript' }));
  const worker = new Worker(address);
  return new Promise<WorkerAnswer>((resolve) => {
    worker.onmessage = ({ data }: MessageEvent<WorkerAnswer>) => resolve(data);
    worker.onerror = () => resolve({ cause: `${job.images[0]?.name ?? ''}: ${IMAGE_FAILED}` });
    worker.postMessage(job);
  }).finally(() => {
    worker.terminate();
    URL.revokeObjectURL(address);
  });
}
