import type { Rectangle } from '../domain/geometry';
import type { Animation } from '../domain/sprite/Sheet';
import type { Place } from '../sheet/document/corrections';
import type { LayerChoice } from '../sheet/layers';

/** What the `sheet.` commands resolve to. */
export interface SheetResult {
  readonly frames: readonly Place[];
  readonly animations: readonly Required<Animation>[];
  /** Ways to cut an image that has no atlas, the likeliest first, whichever is in use. */
  readonly cuts: readonly { readonly frames: readonly Rectangle[] }[];
  /** Of an Aseprite file, from back to front. */
  readonly layers: readonly LayerChoice[];
  readonly removed: readonly Place[];
  /** What no longer fits the image, and files that cannot be read. */
  readonly flags: readonly string[];
  readonly unsaved: boolean;
}
