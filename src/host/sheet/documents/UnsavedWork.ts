import * as v from 'valibot';
import { check, fields, text, yesOrNo } from '../../../protocol/schemas';
import type { Corrections } from '../../../sheet/document/corrections';
import { writeCorrections } from '../../../sheet/document/writeCorrections';
import type { Store } from '../../storage/Store';
import { readCorrections } from './readCorrections';

export const UNSAVED = 'unsaved:';

export interface Unsaved {
  /** What the file held, so that later changes to it can be merged. */
  readonly base: Corrections;
  readonly corrections: Corrections;
  /** The file's corrections have gone to the image's new name, and are not for a new image of the old. */
  readonly isDisowned?: boolean;
}

const stored = fields({ base: text, corrections: text, isDisowned: v.optional(yesOrNo) });

/** Corrections that are not yet in their file, by the URI of the image or atlas. */
export class UnsavedWork {
  constructor(
    private readonly store: Store,
    private readonly catchUp: (key: string) => Promise<boolean> = () => Promise.resolve(false),
  ) {}

  /** Whether another browser tab has stored something since this one last looked. */
  hasChangedElsewhere(owner: string): Promise<boolean> {
    return this.catchUp(UNSAVED + owner);
  }

  owners(): string[] {
    return this.store.keysAfter(UNSAVED);
  }

  load(owner: string): Unsaved | undefined {
    return this.store.load(UNSAVED + owner, (data) => {
      const { base, corrections, isDisowned } = check(stored, data, 'The unsaved corrections');
      return { base: readCorrections(base), corrections: readCorrections(corrections), isDisowned };
    });
  }

  save(owner: string, unsaved: Unsaved | undefined): Promise<void> {
    if (!unsaved) return this.store.remove(UNSAVED + owner);
    return this.store.save(UNSAVED + owner, {
      base: writeCorrections(unsaved.base),
      corrections: writeCorrections(unsaved.corrections),
      isDisowned: unsaved.isDisowned,
    });
  }
}
