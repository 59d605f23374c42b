/** A layer or a group of an Aseprite file. */
export interface SheetLayer {
  /** Such as `Body/Hat`. No other layer has it. */
  readonly path: string;
  readonly name: string;
  /** How many groups it is in. */
  readonly depth: number;
  readonly isGroup: boolean;
  /** As the file has it. */
  readonly isVisible: boolean;
}

/** The user's wish for one layer, against what the file says. */
export interface LayerChoice {
  readonly path: string;
  readonly shown: boolean;
}

/** Its own switch. A group that is hidden hides its members whatever theirs say. */
export function isLayerShown(layer: SheetLayer, choices: readonly LayerChoice[] = []): boolean {
  return choices.findLast(({ path }) => path === layer.path)?.shown ?? layer.isVisible;
}

/** A choice that agrees with the file is not kept, so the layer follows the file again. */
export function chooseLayer(
  layer: SheetLayer,
  shown: boolean,
  choices: readonly LayerChoice[] = [],
): LayerChoice[] {
  const others = choices.filter(({ path }) => path !== layer.path);
  return shown === layer.isVisible ? others : [...others, { path: layer.path, shown }];
}
