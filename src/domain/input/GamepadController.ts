import type { Button } from './buttons';
import { Controller } from './Controller';

/** Maps a standard gamepad's buttons to commands. */
export class GamepadController extends Controller<Button> {}
