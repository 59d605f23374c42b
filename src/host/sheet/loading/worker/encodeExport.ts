import { ENCODERS } from '../../../../sheet/exports/encoders';
import type { Pixels } from '../../../../sheet/pixels';
import { zeroTransparent } from '../../../../sheet/slicing/fingerprints';
import { probeImage } from '../../../../sheet/sources/image/probeImage';
import type { Jobs, Services } from '../jobs';
import { unpackList } from '../slices';
import { decodeStill } from './decodeStill';

export async function encodeExport(
  { format, pictures, sheet, ...settings }: Jobs['export']['input'],
  services: Services,
  report: (share: number) => void,
): Promise<Jobs['export']['output']> {
  const pages: Pixels[] = [];
  for (const bytes of pictures) {
    pages.push(await decodeStill({ name: '', bytes, info: probeImage(bytes) }, services));
  }
  pages.forEach(zeroTransparent);
  const [frames, animations] = [await unpackList(sheet.frames), await unpackList(sheet.animations)];
  let reported = 0;
  return ENCODERS[format]({ ...settings, sheet: { frames, animations } }, pages, (share) => {
    if (share >= reported + 0.01) report((reported = share));
  });
}
