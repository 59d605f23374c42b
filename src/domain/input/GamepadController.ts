import type { Button } from './buttons';
import { Controller } from './Controller';

export class GamepadController extends Controller<Button> {}
