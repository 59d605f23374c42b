import { area } from '../../../domain/geometry';
import type { EncodedFormat } from '../../../sheet/exports/encoders';
import type { Encoded, ExportRequest } from '../../../sheet/exports/ExportRequest';
import type { Cut } from '../loading/cutSheet';
import { copyBytes, packList } from '../loading/slices';
import { workers } from '../loading/workers';
import type { Progress } from './writeTogether';

export function encodeInWorker(
  format: EncodedFormat,
  { sheet, ...settings }: ExportRequest,
  { found, pictures }: Cut,
  { signal, report }: Progress,
): Promise<Encoded> {
  return workers().run('export', {
    fileName: settings.name,
    pixels: found.images.reduce((total, image) => total + area(image), 0),
    input: async () => ({
      ...settings,
      format,
      sheet: { frames: await packList(sheet.frames), animations: await packList(sheet.animations) },
      pictures: await Promise.all(pictures.map(copyBytes)),
    }),
    signal,
    onProgress: report,
  });
}
