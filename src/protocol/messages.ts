// All that the host and the pages say to each other.

import type { Button } from '../domain/input/buttons';
import type { DotsView } from './dots';
import type { GameName } from './games';
import type { SpriteView } from './sprite';
import type { TicTacToeView } from './ticTacToe';

export interface Views {
  dots: DotsView;
  ticTacToe: TicTacToeView;
  sprite: SpriteView;
}

export interface Binding {
  readonly command: string;
  readonly args?: unknown;
  /** What its key does besides a plain press: repeat while held, or wait for the release. */
  readonly keyBehaviour?: 'repeats' | 'asks' | 'leaves';
  /** The command's short title, on a binding that the user has made. */
  readonly title?: string;
}

export interface Controls {
  readonly keys: readonly (readonly [string, Binding])[];
  readonly buttons: readonly (readonly [Button, Binding])[];
}

export interface Notice {
  /** Tells a repeated notice from one that merely still stands. */
  readonly id: number;
  readonly text: string;
  readonly isError: boolean;
}

/** What a page would lose when its tab is covered, such as a half-typed name. The host holds it. */
export type PageMemory = Readonly<Record<string, unknown>>;

export type HostMessage<View = Views[GameName]> =
  | { type: 'view'; view: View; notice?: Notice; memory?: PageMemory }
  | { type: 'controls'; controls: Controls }
  | { type: 'step'; by: number }
  | { type: 'pictures'; id: number; pictures: readonly Uint8Array[] };

export type PageMessage =
  | { type: 'ready'; reducedMotion: boolean }
  | { type: 'motion'; reducedMotion: boolean }
  | { type: 'focus'; focused: boolean }
  | { type: 'command'; command: string; args?: unknown }
  | { type: 'remember'; name: string; value?: unknown }
  | { type: 'needPictures' };

/** Whether the user has just come to the page: it has loaded, or has got the keyboard. */
export function isArrival(message: PageMessage): boolean {
  return message.type === 'ready' || (message.type === 'focus' && message.focused);
}

/** What a game's page finds in its own HTML. */
export interface FirstMessages<View = Views[GameName]> {
  readonly id: string;
  readonly messages: readonly HostMessage<View>[];
}
