import { chooseLayer, isLayerShown, type SheetLayer } from '../../../sheet/layers';
import { forQuickPick } from '../../plainText';
import { askChoice } from '../../prompts';
import type { SheetDocument } from '../documents/SheetDocument';
import { animationWith, folderOfSiblings } from '../documents/siblings';
import type { ActionContext, SheetActions } from './SheetAction';

/** The commands that say which art a sheet is made of. */
export function sourceActions({
  openInEditor,
}: ActionContext): SheetActions<`sheet.${'showLayer' | 'openSiblings'}`> {
  return {
    'sheet.showLayer': {
      ask: ({ document }) => {
        const choices = layersOf(document).map((layer) => ({
          label: forQuickPick(layer.path),
          description: isLayerShown(layer, document.sheet.corrections.layers) ? 'shown' : 'hidden',
          value: { layer: layer.path },
        }));
        return askChoice('Show or hide which layer?', choices.reverse());
      },
      run: ({ layer: name, shown }, { document }) => {
        const { corrections } = document.sheet;
        const layer = findLayer(layersOf(document), name);
        const willShow = shown ?? !isLayerShown(layer, corrections.layers);
        const layers = chooseLayer(layer, willShow, corrections.layers);
        return document.edit(willShow ? 'Show Layer' : 'Hide Layer', { ...corrections, layers });
      },
    },
    'sheet.openSiblings': {
      run: async (_, { document }) => {
        const folder = await openInEditor(folderOfSiblings(document));
        const animation = animationWith(document.uri, folder.document);
        if (animation !== undefined) folder.view.showAnimation(animation);
      },
    },
  };
}

function layersOf({ sheet }: SheetDocument): readonly SheetLayer[] {
  if (sheet.found.layers?.length) return sheet.found.layers;
  throw new Error('Only an Aseprite file has layers.');
}

/** By its path, or by its own name if no other layer has that. */
function findLayer(layers: readonly SheetLayer[], wanted: string): SheetLayer {
  const named = layers.filter(({ name }) => name === wanted);
  const layer = layers.find(({ path }) => path === wanted) ?? (named.length === 1 && named[0]);
  if (layer) return layer;
  const listed = layers.slice(0, 12).map(({ path }) => `"${path}"`);
  throw new Error(`There is no layer "${wanted}". The file has ${listed.join(', ')}.`);
}
