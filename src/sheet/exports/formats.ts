import { checkAnimationSize, checkFramesSize, checkPackedSize } from './checkExportSize';
import type { ExportRequest } from './ExportRequest';

export interface ExportFormat {
  readonly title: string;
  readonly description: string;
  /** What follows the sheet's name by default. With `isAnimation`, the animation's comes between. */
  readonly ending: string;
  /** Whether it is a picture of one animation, which Markdown can show. */
  readonly isAnimation?: true;
  /** Whether it is a folder of numbered files. */
  readonly isFolder?: boolean;
  /** The arguments that apply to it. */
  readonly takes: readonly ('scale' | 'padding' | 'extrude')[];
  /** Throws if the result would be too large. It needs no pixels. */
  readonly checkSize?: (request: ExportRequest) => void;
}

/** What `sheet.export` writes. Their encoders are listed apart, since only the worker has those. */
export const EXPORT_FORMATS = {
  gif: {
    title: 'GIF',
    description: 'an animation that plays everywhere',
    ending: '.gif',
    isAnimation: true,
    takes: ['scale'],
    checkSize: checkAnimationSize,
  },
  apng: {
    title: 'Animated PNG',
    description: 'an animation with every colour and soft edges',
    ending: '.png',
    isAnimation: true,
    takes: ['scale'],
    checkSize: checkAnimationSize,
  },
  frames: {
    title: 'Frames',
    description: 'a folder of numbered PNGs',
    ending: '-frames',
    isFolder: true,
    takes: ['scale'],
    checkSize: checkFramesSize,
  },
  packed: {
    title: 'Packed atlas',
    description: 'trimmed frames on one PNG, with JSON',
    ending: '-packed.json',
    takes: ['scale', 'padding', 'extrude'],
    checkSize: checkPackedSize,
  },
  godot: {
    title: 'Godot SpriteFrames',
    description: 'a .tres file for AnimatedSprite2D',
    ending: '.tres',
    takes: [],
  },
} as const satisfies Record<string, ExportFormat>;

export type ExportFormatName = keyof typeof EXPORT_FORMATS;

export const EXPORT_FORMAT_NAMES = Object.keys(EXPORT_FORMATS) as ExportFormatName[];
